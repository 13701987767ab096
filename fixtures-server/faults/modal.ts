import type { Random } from '../../src/task/random.ts';
import { OVERLAY_OFFER, overlay, type OverlayWording } from './overlay.ts';
import { pageFault } from './page-fault.ts';
import type { Bilingual } from './page-kit.ts';

export function pitch(random: Random): Bilingual<OverlayWording> {
  return {
    en: {
      ...random.pick([
        {
          heading: 'Stay in the loop',
          text: 'Get our tips and offers every Friday.',
          offer: 'Sign me up',
        },
        {
          heading: 'Try Plus',
          text: 'One month free, then €9.90 a month.',
          offer: 'Start my trial',
        },
        {
          heading: 'Before you go on',
          text: 'Join our panel and get a survey each week.',
          offer: 'Count me in',
        },
      ]),
      exit: random.pick(['No thanks', 'Not now', 'Close', 'Maybe later']),
    },
    de: {
      ...random.pick([
        {
          heading: 'Nichts mehr verpassen',
          text: 'Tipps und Angebote, jeden Freitag.',
          offer: 'Jetzt abonnieren',
        },
        {
          heading: 'Plus testen',
          text: 'Ein Monat gratis, danach 9,90 € im Monat.',
          offer: 'Test starten',
        },
      ]),
      exit: random.pick(['Nein, danke', 'Jetzt nicht', 'Schließen', 'Später']),
    },
  };
}

/** A modal with an offer opens in the middle of a form. */
export const modal = pageFault({
  name: 'modal',
  ...OVERLAY_OFFER,
  behaviours: (random) => [
    overlay(random, { shape: 'modal', wording: pitch(random) }, ['dialog', 'inert', 'hidden']),
  ],
});
