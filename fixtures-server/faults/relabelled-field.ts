import { behaviour, pageFault } from './page-fault.ts';
import type { Field } from './page-kit.ts';

// A new label must still tell a person what belongs in the field.
const REWORDINGS: [pattern: string, wordings: string[]][] = [
  ['^(your |work )?e-?mail( address)?$', ['Where can we write to you?', 'Contact mailbox']],
  ['^(your |full )?name$', ['What are you called?', 'Who should we ask for?']],
  ['^(tele)?phone( number)?$', ['Where can we ring you?', 'Best number to call']],
  ['^(message|description|details)$', ['Tell us more', 'In your own words']],
  ['^(city|town)$', ['Locality', 'Municipality']],
  ['^post ?code$', ['ZIP', 'Postal area code']],
  ['^e-mail(-adresse)?$', ['Elektronisches Postfach', 'Wohin dürfen wir Ihnen mailen?']],
  ['^telefon(nummer)?$', ['Rückrufnummer', 'Wie können wir Sie anrufen?']],
  ['^(nachricht|beschreibung)$', ['Ihr Anliegen', 'In Ihren Worten']],
];

/** A required field that is still empty gets another label once its form is touched. */
export const relabelledField = pageFault({
  name: 'relabelled-field',
  behaviours: (random) => [
    behaviour(
      (kit, { rewordings, frame, choice, markup }) => {
        kit.onEntry((form, touched) => {
          const waiting = [...form.querySelectorAll<Field>('input, textarea, select')].filter(
            (field) =>
              field !== touched &&
              field.required &&
              !field.value &&
              field.offsetWidth &&
              field.labels?.length,
          );
          const field = waiting[choice % waiting.length];
          const label = field?.labels?.[0];
          if (!field || !label) return false;
          const parts = [...label.childNodes].filter((part) => !part.contains(field));
          const old = parts
            .map((part) => part.textContent)
            .join('')
            .trim();
          const known = rewordings.find(({ pattern }) => new RegExp(pattern, 'i').test(old));
          const name = known?.wording ?? kit.inPageLanguage(frame).replace('%', () => old);
          for (const part of parts) part.remove();
          label.prepend(markup === 'text' ? name : kit.create(markup, '', name));
          kit.fired();
          return true;
        });
      },
      {
        rewordings: REWORDINGS.map(([pattern, wordings]) => ({
          pattern,
          wording: random.pick(wordings),
        })),
        frame: {
          en: random.pick(['% goes here', 'Now add: %', '% (we need this too)']),
          de: random.pick(['% hier angeben', 'Noch offen: %', '% (wird benötigt)']),
        },
        choice: random.int(0, 999),
        markup: random.pick(['text', 'span']),
      },
    ),
  ],
});
