import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Fields } from '../../../src/task/index.ts';
import { germanRules } from '../../kit/german.ts';
import { readForm, sendPage } from '../../kit/index.ts';
import { embed } from './client.ts';
import { page } from './layout.ts';
import { Guard, SettingsApp, startSettings, type SettingsProps } from './settings-app.ts';
import type { Bank, SettingsSection } from './state.ts';

const SECTIONS: SettingsProps['sections'] = {
  limit: { title: 'Überweisungslimit', labels: { dailyLimit: 'Tageslimit in Euro' } },
  kontakt: { title: 'Kontaktdaten', labels: { email: 'E-Mail-Adresse', phone: 'Festnetznummer' } },
  kontowecker: {
    title: 'Kontowecker',
    labels: { threshold: 'Benachrichtigen bei Umsätzen ab (Euro)' },
  },
};

const SCHEMAS: Record<SettingsSection, z.ZodType<Fields>> = {
  limit: z.object({ dailyLimit: germanRules.amount }),
  kontakt: z.object({
    email: germanRules.email,
    phone: germanRules.phone,
  }),
  kontowecker: z.object({ threshold: germanRules.amount }),
};

export function settingsRoutes(app: FastifyInstance, { state, accept }: Bank): void {
  for (const section of Object.keys(SECTIONS) as SettingsSection[]) {
    app.get(`/einstellungen/${section}`, (_request, reply) => {
      const props = {
        sections: SECTIONS,
        opened: section,
        stored: state.settings,
        draft: state.settingsDraft,
      };
      return sendPage(
        reply,
        page('Einstellungen', embed(startSettings, props, { SettingsApp, Guard })),
      );
    });

    app.post(`/api/einstellungen/${section}`, (request, reply) => {
      const { data, values = {}, errors } = readForm(request.body, SCHEMAS[section]);
      if (!data) return reply.code(422).send({ errors });
      const before = SCHEMAS[section].parse(state.settings[section]);
      for (const name of Object.keys(data)) state.settings[section][name] = String(values[name]);
      if (state.settingsDraft?.section === section) state.settingsDraft = undefined;
      accept(request, 'settings', data, { key: section, before });
      return reply.send({});
    });
  }

  app.post('/api/entwurf/verwerfen', (request, reply) => {
    state.settingsDraft = undefined;
    accept(request, 'draft-discarded', {});
    return reply.send({});
  });
}
