import { behaviour, pageFault } from './page-fault.ts';

/** The first click on the form's button does nothing, as when its handler is not yet attached. */
export const swallowedClick = pageFault({
  name: 'swallowed-click',
  behaviours: (random) => [
    behaviour(
      (kit, { attribute, title }) => {
        let ready = false;
        kit.onSubmitClick((button) => {
          if (ready) return false;
          ready = true;
          button.setAttribute(attribute, 'true');
          button.title = kit.inPageLanguage(title);
          kit.fired();
          return true;
        });
      },
      {
        attribute: random.pick(['data-ready', 'data-hydrated', 'data-bound']),
        title: {
          en: random.pick(['', 'Ready', 'Sends this form']),
          de: random.pick(['', 'Bereit', 'Sendet dieses Formular']),
        },
      },
    ),
  ],
});
