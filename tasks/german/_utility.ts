import type { Plan } from '../../src/task/index.ts';

type Tools = Pick<Plan<unknown>, 'step' | 'read'>;
type Step = Tools['step'];

/** The first German number in a text. */
export function numberIn(written = ''): number {
  return Number(/\d[\d.]*(,\d+)?/.exec(written)?.[0].replaceAll('.', '').replace(',', '.'));
}

/** A day written TT.MM.JJJJ, moved by days and months. */
export function shifted(written: string, days: number, months = 0): Date {
  const [day = 0, month = 0, year = 0] = written.split('.').map(Number);
  return new Date(Date.UTC(year, month - 1 + months, day + days));
}

export function typedDay(day: Date): string {
  return `${day.getUTCDate()}.${day.getUTCMonth() + 1}.${day.getUTCFullYear()}`;
}

export function pickRadio(step: Step, name: string | RegExp): Promise<void> {
  return step.check({ role: 'radio', name });
}

/** Opens a page from the portal's menu, and waits for its button. */
export function openForm(step: Step, link: string, button: string): Promise<void> {
  return step.follow(link, { visible: { role: 'button', name: button } });
}

export async function signIn(
  step: Step,
  customerNumber: string,
  password: string,
  landing = 'Ihre Verträge',
): Promise<void> {
  await openForm(step, 'Kundenportal', 'Anmelden');
  await step.fill('Benutzername', customerNumber);
  await step.fill('Passwort', password);
  await step.click('Anmelden', { text: landing });
}

export async function cancel(
  step: Step,
  product: string,
  kind: string,
  lastDay: string,
): Promise<void> {
  await openForm(step, 'Verträge hier kündigen', 'Jetzt kündigen');
  await step.select('Vertrag', product);
  await pickRadio(step, kind);
  await step.fill('Letzter Vertragstag', lastDay);
  await step.click('Jetzt kündigen', { text: 'Kündigung eingegangen' });
}

/** From the inbox to the portal's mandate form, with all but the bank details entered. */
export async function beginMandate({ step, read }: Tools): Promise<void> {
  const link = 'Bankverbindung jetzt aktualisieren';
  await step.follow(/Lastschrift wurde zurückgegeben/, { text: link });
  const debitCase = await read.match(/RL-\d+/);
  await openForm(step, link, 'Mandat erteilen');
  await step.fill('Vorgangsnummer', debitCase);
  await step.check(/Ich ermächtige/);
}
