import { z } from 'zod';
import { DATE_HINT, germanRules, parsedBy } from '../../kit/german.ts';
import { filled, formFields, html, readForm, type FormState, type Html } from '../../kit/index.ts';
import type { Language } from './layout.ts';
import type { Contract } from './state.ts';

export type Answers = Record<string, string | number>;

/** A field and its validation, declared once for the form, the server and the summary. */
export interface Question {
  name: string;
  label: string;
  rule: z.ZodType<string | number>;
  hint?: string;
  choices?: readonly string[];
  radios?: boolean;
}

export function textQuestion(name: string, label: string, hint?: string): Question {
  return { name, label, hint, rule: filled('Bitte füllen Sie dieses Feld aus.', 200) };
}

export function dateQuestion(name: string, label: string): Question {
  return { name, label, hint: DATE_HINT, rule: germanRules.date };
}

export function amountQuestion(name: string, label: string, hint?: string): Question {
  return { name, label, hint, rule: germanRules.amount };
}

export function selectQuestion(name: string, label: string, choices: readonly string[]): Question {
  return { name, label, choices, rule: z.enum(choices, 'Bitte treffen Sie eine Auswahl.') };
}

export function radioQuestion(name: string, label: string, choices: readonly string[]): Question {
  return { ...selectQuestion(name, label, choices), radios: true };
}

function bare(number: string): string {
  return number.replace(/[\s-]/g, '').toUpperCase();
}

/** Whether two spellings name the same number, whatever their spaces, hyphens and case. */
export function isSameNumber(one: string, other: string): boolean {
  return bare(one) === bare(other);
}

export function policyQuestion(contracts: readonly Contract[]): Question {
  return {
    name: 'policy',
    label: 'Versicherungsscheinnummer',
    rule: parsedBy(
      'Zu dieser Nummer finden wir keinen passenden Vertrag.',
      (written) => contracts.find(({ number }) => isSameNumber(number, written))?.number,
    ),
  };
}

export const NAME = textQuestion('name', 'Vor- und Nachname');
export const BIRTHDAY = dateQuestion('birthday', 'Geburtsdatum');
export const EMAIL: Question = {
  name: 'email',
  label: 'E-Mail-Adresse',
  rule: germanRules.email,
};
export const ADDRESS: readonly Question[] = [
  textQuestion('street', 'Straße'),
  textQuestion('houseNumber', 'Hausnummer'),
  { name: 'postcode', label: 'Postleitzahl', rule: germanRules.postcode },
  textQuestion('town', 'Ort'),
];

export function answersSchema(questions: readonly Question[]): z.ZodType<Answers> {
  return z.object(Object.fromEntries(questions.map(({ name, rule }) => [name, rule])));
}

export function readAnswers(
  input: unknown,
  questions: readonly Question[],
): FormState & { data?: Answers } {
  return readForm(input, answersSchema(questions));
}

export function controls(
  questions: readonly Question[],
  form?: FormState,
  lang: Language = 'de',
): Html {
  const fields = formFields(form, lang);
  return html`${questions.map(({ name, label, hint, choices, radios }) => {
    if (!choices) return fields.input({ name, label, hint });
    const options = { name, label, hint, choices };
    return radios ? fields.radios(options) : fields.select(options);
  })}`;
}
