import type { Plan } from '../../src/task/index.ts';

type Step = Plan<unknown>['step'];
type Read = Plan<unknown>['read'];
type Postcondition = Parameters<Step['click']>[1];

export function heading(name: string | RegExp): Postcondition {
  return { visible: { role: 'heading', name } };
}

export const THANKS = heading('Vielen Dank');
export const OVERVIEW = heading('Ihre Übersicht');

export async function choose(step: Step, name: string): Promise<void> {
  await step({ action: 'check', target: { role: 'radio', name }, expect: { checked: true } });
}

export async function signIn(
  step: Step,
  customer: string,
  password: string,
  next = OVERVIEW,
): Promise<void> {
  await step.fill('Kundennummer', customer);
  await step.fill('Passwort', password);
  await step.click('Anmelden', next);
}

export async function reportMileage(step: Step, policy: string, kilometres: string): Promise<void> {
  await step.follow('Kilometerstand', heading('Kilometerstand melden'));
  await step.fill('Versicherungsscheinnummer', policy);
  await step.fill('Kilometerstand', kilometres);
  await step.click('Meldung absenden', THANKS);
}

/** Reads a table of labels and values, and gives a function that looks a label up. */
export async function readFacts(read: Read, name: string): Promise<(label: string) => string> {
  const rows = await read.rows({ role: 'table', name });
  return (label) => rows.find(([first]) => first === label)?.[1] ?? '';
}

/** Counts the days since 1970, from TT.MM.JJJJ. */
export function dayNumber(written: string): number {
  const [day = 0, month = 0, year = 0] = written.split('.').map(Number);
  return Date.UTC(year, month - 1, day) / 86_400_000;
}

/** From an amount with two decimals, such as "1.234,50 €". */
export function cents(written: string): number {
  return Number(written.replace(/\D/g, ''));
}
