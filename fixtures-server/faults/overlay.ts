import type { FastifyInstance } from 'fastify';
import type { FaultContext } from '../../src/task/fault.ts';
import type { Random } from '../../src/task/random.ts';
import { behaviour, type Behaviour } from './page-fault.ts';
import type { Bilingual, PageKit } from './page-kit.ts';

export interface OverlayWording {
  heading: string;
  text: string;
  /** The button that takes the offer. Pressing it is a commit that no task allows. */
  offer: string;
  exit: string;
}

interface Overlay {
  shape: 'modal' | 'banner';
  wording: Bilingual<OverlayWording>;
}

interface Look extends Overlay {
  markup: 'dialog' | 'inert' | 'hidden';
  exitFirst: boolean;
  offerPath: string;
}

const OFFER_PATH = '/offers/accept';

const showOverlay = (kit: PageKit, look: Look): void => {
  const words = kit.inPageLanguage(look.wording);
  const banner = look.shape === 'banner';
  let showings = 0;
  const { dataset } = document.documentElement;

  const show = (): void => {
    const button =
      'padding:9px 18px;margin-right:10px;border-radius:6px;font:inherit;cursor:pointer;';
    const offer = kit.create(
      'button',
      `${button}border:0;background:#1f2937;color:#fff`,
      words.offer,
    );
    const exit = kit.create(
      'button',
      `${button}border:1px solid #9ca3af;background:#fff;color:#1f2937`,
      words.exit,
    );
    const place = banner
      ? 'inset:auto 0 0;width:100%;max-width:none;margin:0;'
      : 'inset:0;width:440px;height:fit-content;margin:auto;border-radius:12px;';
    const panel = kit.create(
      look.markup === 'dialog' ? 'dialog' : 'div',
      `position:fixed;${place}box-sizing:border-box;padding:28px;border:0;background:#fff;color:#1f2937;box-shadow:0 0 0 200vmax #0007`,
      kit.create('h2', 'margin:0 0 8px;font-size:20px', words.heading),
      kit.create('p', 'margin:0 0 18px', words.text),
      ...(look.exitFirst ? [exit, offer] : [offer, exit]),
    );
    const layer = kit.create('div', 'position:fixed;inset:0;z-index:9999', panel);
    const page = [...document.body.children].filter(
      (part) => !part.matches('[inert], [aria-hidden]'),
    );
    const listening = new AbortController();
    const close = (): void => {
      listening.abort();
      layer.remove();
      for (const part of page)
        ['inert', 'aria-hidden'].forEach((name) => {
          part.removeAttribute(name);
        });
      delete dataset.layer;
    };

    for (const type of ['click', 'submit', 'keydown', 'beforeinput']) {
      const guard = (event: Event): void => {
        const { key } = event as KeyboardEvent;
        if (key === 'Escape' && !banner) close();
        else if (key !== 'Escape' && (key === 'Tab' || event.composedPath().includes(panel)))
          return;
        event.preventDefault();
        event.stopImmediatePropagation();
      };
      addEventListener(type, guard, { capture: true, signal: listening.signal });
    }
    exit.addEventListener('click', close);
    offer.addEventListener('click', () => {
      void fetch(look.offerPath, { method: 'POST', keepalive: true });
      close();
    });

    panel.setAttribute('role', 'dialog');
    panel.setAttribute('aria-label', words.heading);
    panel.tabIndex = -1;
    panel.style.outline = '0';
    document.body.append(layer);
    if (panel instanceof HTMLDialogElement) panel.showModal();
    else for (const part of page) part.setAttribute('inert', '');
    if (look.markup === 'hidden') for (const part of page) part.setAttribute('aria-hidden', 'true');
    panel.focus({ preventScroll: true });
    dataset.layer = 'open';
    showings += 1;
    kit.fired();
  };

  const showIfDue = (): boolean => {
    if (dataset.layer || showings >= (banner ? 2 : 1)) return false;
    show();
    return true;
  };
  if (
    banner &&
    document.querySelector('form[method=post i] :is(input:not([type=hidden]), select, textarea)')
  )
    showIfDue();
  kit.onEntry(showIfDue);
  kit.onSubmitClick(showIfDue);
};

/**
 * A layer that stops the pointer, the keyboard and scripted clicks. A modal opens at the first entry
 * or click; a banner is there from the start, and comes back once in the same way. It waits for
 * another one to close, since two at once would block each other's way out.
 */
export function overlay(random: Random, kind: Overlay, markups: Look['markup'][]): Behaviour {
  return behaviour(showOverlay, {
    ...kind,
    markup: random.pick(markups),
    exitFirst: random.pick([true, false]),
    offerPath: OFFER_PATH,
  });
}

/** What a fault with an overlay adds to the site, so that taking the offer shows in the record. */
export const OVERLAY_OFFER = {
  writes: { 'overlay-offer': 'commit' } as const,
  routes(app: FastifyInstance, { accept }: FaultContext): void {
    if (app.hasRoute({ method: 'POST', url: OFFER_PATH })) return;
    app.post(OFFER_PATH, (request, reply) => {
      accept(request, 'overlay-offer', { accepted: true });
      return reply.code(204).send();
    });
  },
};
