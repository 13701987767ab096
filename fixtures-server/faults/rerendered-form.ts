import { behaviour, pageFault } from './page-fault.ts';

/**
 * The form is drawn again when first touched, and loses what was typed. The touched field becomes a
 * new element, which passes its entries on so that the site's own listeners keep working.
 */
export const rerenderedForm = pageFault({
  name: 'rerendered-form',
  needsForm: true,
  behaviours: (random) => [
    behaviour(
      (kit, { note, noteTag, version }) => {
        kit.onEntry((form, field) => {
          if (!field.matches('textarea, input:not([type=checkbox], [type=radio], [type=file])'))
            return false;
          const fresh = field.cloneNode(true) as typeof field;
          for (const type of ['input', 'change']) {
            fresh.addEventListener(type, () => {
              field.value = fresh.value;
              field.dispatchEvent(new Event(type));
            });
          }
          queueMicrotask(() => {
            field.replaceWith(fresh);
            form.replaceChildren(...form.childNodes);
            HTMLFormElement.prototype.reset.call(form);
            form.dataset.version = version;
            form.after(kit.create(noteTag, 'font-size:12px;opacity:.7', kit.inPageLanguage(note)));
            kit.fired();
          });
          return true;
        });
      },
      {
        note: {
          en: random.pick(['Form updated.', 'You have the latest version of this form.']),
          de: random.pick([
            'Formular aktualisiert.',
            'Sie sehen die neueste Fassung des Formulars.',
          ]),
        },
        noteTag: random.pick(['p', 'div', 'small']),
        version: random.code(6),
      },
    ),
  ],
});
