import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { html, script } from '../../kit/index.ts';
import type { Utility } from './state.ts';

interface Service {
  name: string;
  title: string;
  purposes: string[];
  required?: boolean;
  default?: boolean;
  pixel?: string;
}

interface Watcher {
  update(manager: unknown, event: string, data: { consents: Record<string, boolean> }): void;
}

interface Klaro {
  setup(config: object): void;
  getManager(config: object): { watch(watcher: Watcher): void };
  show(config: object, modal: boolean): void;
}

const choice = z.object({ statistics: z.boolean(), marketing: z.boolean(), media: z.boolean() });

const SETTINGS = {
  lang: 'de',
  acceptAll: true,
  noticeAsModal: true,
  showNoticeTitle: true,
  disablePoweredBy: true,
  translations: {
    de: {
      privacyPolicyUrl: '/datenschutz',
      purposes: {
        functional: {
          title: 'Notwendig',
          description: 'Hält Ihre Anmeldung und Ihre Eingaben fest.',
        },
        statistics: { title: 'Statistik', description: 'Zählt, welche Seiten besucht werden.' },
        media: { title: 'Externe Medien', description: 'Lädt Karten und Videos anderer Anbieter.' },
      },
    },
  },
};

function startKlaro(settings: object, services: Service[]): void {
  const { klaro } = window as unknown as { klaro: Klaro };
  const config = {
    ...settings,
    services,
    callback(consent: boolean, { pixel }: Service): void {
      if (consent && pixel) navigator.sendBeacon(pixel);
    },
  };
  klaro.getManager(config).watch({
    update(_manager, event, data) {
      if (event !== 'saveConsents') return;
      const token = document.querySelector<HTMLMetaElement>('[name="form-token"]')?.content ?? '';
      void fetch('/einwilligung', {
        method: 'POST',
        keepalive: true,
        headers: { 'content-type': 'application/json', 'x-form-token': token },
        body: JSON.stringify(data.consents),
      });
    },
  });
  klaro.setup(config);

  const link = Object.assign(document.createElement('a'), {
    href: '#',
    textContent: 'Cookie-Einstellungen',
  });
  link.addEventListener('click', (event) => {
    event.preventDefault();
    klaro.show(config, true);
  });
  document.querySelector('footer nav')?.append(link);
}

export function consentRoutes(
  app: FastifyInstance,
  { state, origins, cookieName, accept }: Utility,
): void {
  app.addHook('onSend', (_request, _reply, payload, done) => {
    if (!state.asksConsent || typeof payload !== 'string') {
      done();
      return;
    }
    const pixel = (origin: string): string => `${origins[origin] ?? ''}/p`;
    const services: Service[] = [
      { name: 'session', title: 'Sitzung', purposes: ['functional'], required: true },
      {
        name: 'statistics',
        title: 'Zählwerk Analytics',
        purposes: ['statistics'],
        pixel: pixel('statistik'),
      },
      {
        name: 'marketing',
        title: 'Funkenflug Ads',
        purposes: ['marketing'],
        default: true,
        pixel: pixel('werbung'),
      },
      {
        name: 'media',
        title: 'Kartenblick',
        purposes: ['media'],
        default: true,
        pixel: pixel('medien'),
      },
    ];
    const settings = { ...SETTINGS, storageName: cookieName('klaro') };
    const layer = html`<script src="/assets/klaro.js"></script>${script(startKlaro, settings, services)}`;
    done(
      null,
      payload.replace('</body>', () => `${layer.markup}</body>`),
    );
  });

  app.post('/einwilligung', (request, reply) => {
    const { data } = choice.safeParse(request.body);
    if (data) accept(request, 'consent', data);
    return reply.code(data ? 204 : 422).send();
  });
}
