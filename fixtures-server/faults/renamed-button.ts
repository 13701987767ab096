import type { Random } from '../../src/task/random.ts';
import { behaviour, pageFault, type Behaviour } from './page-fault.ts';

export function renaming(random: Random): Behaviour {
  return behaviour(
    (kit, { names, markup }) => {
      kit.onEntry((form) => {
        const button = kit.submitButtonOf(form);
        if (!button) return false;
        const old = kit.labelOf(button).toLowerCase();
        const name =
          kit.inPageLanguage(names).find((next) => !old.includes(next.toLowerCase())) ?? '';
        if (button instanceof HTMLInputElement) button.value = name;
        else button.replaceChildren(markup === 'text' ? name : kit.create(markup, '', name));
        kit.fired();
        return true;
      });
    },
    {
      names: {
        en: random.shuffle(['Continue', 'Confirm', 'Submit', 'Finish', 'Go ahead', 'All set']),
        de: random.shuffle(['Fortfahren', 'Bestätigen', 'Absenden', 'Fertig', 'Übernehmen']),
      },
      markup: random.pick(['text', 'span', 'strong']),
    },
  );
}

/** The form's button gets another name once the form is touched. */
export const renamedButton = pageFault({
  name: 'renamed-button',
  behaviours: (random) => [renaming(random)],
});
