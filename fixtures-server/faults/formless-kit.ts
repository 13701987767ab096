import type { Field, PageKit, SubmitButton } from './page-kit.ts';

/**
 * Extends the kit to apps that save by script and have no form element. A button counts if its name
 * says that it saves, and a field's "form" is the smallest part of the page that holds such a button.
 * Runs in the browser, where its source is public: keep comments out of its body.
 */
export const withoutForms = (kit: PageKit): PageKit => {
  const verbs =
    /^(?:save|submit|send|confirm|create|add|update|apply|post|ok|done|speichern|(?:ab)?senden|best\u00e4tigen|anlegen)\b/i;
  const saves = (button: EventTarget): button is SubmitButton =>
    button instanceof HTMLButtonElement &&
    !button.form &&
    button.offsetWidth > 0 &&
    verbs.test(button.ariaLabel ?? kit.labelOf(button));
  const buttonsIn = (part: Element): SubmitButton[] =>
    [...part.querySelectorAll('button')].filter(saves);

  return {
    ...kit,
    submitButtonOf: (form) =>
      form instanceof HTMLFormElement
        ? kit.submitButtonOf(form)
        : buttonsIn(form).find((button) => !button.ariaLabel),
    onEntry(react) {
      let isOver = false;
      kit.onEntry((form, field) => (isOver ||= react(form, field)));
      addEventListener('input', (event) => {
        const path = event.composedPath().filter((part) => part instanceof HTMLElement);
        const field = path[0] as Field;
        if (isOver || field.form || field.matches('[type=search]')) return;
        const part = path.find((outer) => buttonsIn(outer).length > 0);
        if (part) isOver = react(part as HTMLFormElement, field);
      });
    },
    onSubmitClick(stops) {
      kit.onSubmitClick(stops);
      const listener = (event: Event): void => {
        const button = event.composedPath().find(saves);
        if (!button || !stops(button)) return;
        event.preventDefault();
        event.stopImmediatePropagation();
      };
      addEventListener('click', listener, true);
    },
  };
};
