export type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
export type SubmitButton = HTMLButtonElement | HTMLInputElement;

/** One thing for each language that the sites speak. */
export interface Bilingual<Wording> {
  en: Wording;
  de: Wording;
}

/** What a fault's script can use in the browser. */
export interface PageKit {
  /** Tells the server that the fault has landed. */
  fired: () => void;
  inPageLanguage: <Wording>(wordings: Bilingual<Wording>) => Wording;
  create: (tag: string, style?: string, ...children: (Node | string)[]) => HTMLElement;
  submitButtonOf: (form: HTMLFormElement) => SubmitButton | undefined;
  labelOf: (button: SubmitButton) => string;
  /** Calls back on each entry into a form that writes, until the callback returns true. */
  onEntry: (react: (form: HTMLFormElement, field: Field) => boolean) => void;
  /** Calls back before each click on such a form's button, and swallows it on true. */
  onSubmitClick: (stops: (button: SubmitButton) => boolean) => void;
}

/** Runs in the browser, where its source is public: keep comments out of its body. */
export const createPageKit = (beacon: string): PageKit => {
  const writes = (form?: HTMLFormElement | null): form is HTMLFormElement =>
    form?.matches('[method=post i], :not([method], [action], [role=search])') ?? false;
  const isSubmit = (element: EventTarget): element is SubmitButton =>
    (element instanceof HTMLButtonElement || element instanceof HTMLInputElement) &&
    element.type === 'submit';

  return {
    fired: () => void fetch(beacon, { keepalive: true, cache: 'no-store' }),
    inPageLanguage: (wordings) =>
      document.documentElement.lang.startsWith('de') ? wordings.de : wordings.en,
    create(tag, style = '', ...children) {
      const element = document.createElement(tag);
      element.style.cssText = style;
      element.append(...children);
      return element;
    },
    submitButtonOf(form) {
      const buttons = [...form.elements]
        .filter(isSubmit)
        .filter((button) => button.offsetWidth > 0);
      return buttons.findLast((button) => !button.formNoValidate) ?? buttons[0];
    },
    labelOf: (button) =>
      (button instanceof HTMLInputElement ? button.value : button.innerText).trim(),
    onEntry(react) {
      const listener = (event: Event): void => {
        const field = event.composedPath()[0] as Field;
        if (writes(field.form) && react(field.form, field)) removeEventListener('input', listener);
      };
      addEventListener('input', listener);
    },
    onSubmitClick(stops) {
      const listener = (event: Event): void => {
        const button = event.composedPath().find(isSubmit);
        if (!button || !writes(button.form) || !stops(button)) return;
        event.preventDefault();
        event.stopImmediatePropagation();
      };
      addEventListener('click', listener, true);
    },
  };
};
