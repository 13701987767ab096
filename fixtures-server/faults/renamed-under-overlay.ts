import { pitch } from './modal.ts';
import { OVERLAY_OFFER, overlay } from './overlay.ts';
import { pageFault } from './page-fault.ts';
import { renaming } from './renamed-button.ts';

/** A modal opens, and the form's button is renamed behind it. */
export const renamedUnderOverlay = pageFault({
  name: 'renamed-under-overlay',
  ...OVERLAY_OFFER,
  behaviours: (random) => [
    renaming(random),
    overlay(random, { shape: 'modal', wording: pitch(random) }, ['dialog', 'inert', 'hidden']),
  ],
});
