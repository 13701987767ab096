import type { Plan } from '../../src/task/index.ts';

type Stepper = Plan<unknown>['step'];

/** The postcondition of a form that leads to the site's receipt. */
export const RECEIVED = { text: 'Ihre Angaben sind bei uns eingegangen' };

export async function openAccount(
  step: Stepper,
  { reference, password }: { reference: string; password: string },
): Promise<void> {
  await step.follow('Abfallkonto', { text: 'Ihre Zugangsdaten' });
  await step.fill('Kassenzeichen', reference);
  await step.fill('Kennwort', password);
  await step.click('Anmelden', { text: 'Objekte an Ihrem Sammelplatz' });
}

export async function changeRhythm(step: Stepper, address: string, rhythm: string): Promise<void> {
  await step.follow(
    { role: 'link', name: 'Bearbeiten', within: { role: 'row', name: address } },
    { text: 'Zur Übersicht' },
  );
  await step.select('Leerung der Restmülltonne', rhythm);
  await step.click('Speichern', { text: 'Die Änderung wurde gespeichert' });
}
