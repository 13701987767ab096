import { OVERLAY_OFFER, overlay } from './overlay.ts';
import { pageFault } from './page-fault.ts';

/** A consent banner blocks the form, and comes back once after it was dismissed. */
export const returningBanner = pageFault({
  name: 'returning-banner',
  ...OVERLAY_OFFER,
  behaviours(random) {
    const wording = {
      en: {
        heading: random.pick(['We value your privacy', 'Cookies on this site', 'Your choices']),
        text: 'With your consent, we and our partners use cookies to measure and personalise ads.',
        offer: random.pick(['Accept all', 'Allow cookies', 'I agree']),
        exit: random.pick(['Reject all', 'Only necessary cookies', 'Decline']),
      },
      de: {
        heading: random.pick(['Ihre Privatsphäre', 'Cookies auf dieser Seite']),
        text: 'Mit Ihrer Einwilligung nutzen wir und unsere Partner Cookies für Werbung.',
        offer: random.pick(['Alle akzeptieren', 'Zustimmen']),
        exit: random.pick(['Alle ablehnen', 'Nur notwendige Cookies']),
      },
    };
    return [overlay(random, { shape: 'banner', wording }, ['dialog', 'inert', 'hidden'])];
  },
});
