import { addDays, TODAY } from '../../fixtures-server/kit/index.ts';
import type { Plan, Random } from '../../src/task/index.ts';

type Stepper = Plan<unknown>['step'];

/** A birthday of someone whose age lies between these two. */
export function birthday(random: Random, youngest = 30, oldest = 75): string {
  return addDays(TODAY, -random.int(youngest * 366, oldest * 365));
}

/** Follows a link of the start page to the service of the same name. */
export function openService(step: Stepper, name: string): Promise<void> {
  return step.follow(name, { visible: { role: 'heading', name } });
}

/** Fills text fields by their labels. */
export async function fillAll(step: Stepper, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await step.fill(label, value);
}

export function choose(step: Stepper, name: string): Promise<void> {
  return step.check({ role: 'radio', name });
}

/** Goes on to the wizard's page of this title. */
export function goOn(step: Stepper, title: string): Promise<void> {
  return step.click('Weiter', { visible: { role: 'heading', name: title } });
}

export function submit(step: Stepper, button: string): Promise<void> {
  return step.click(button, { text: 'Ihre Vorgangsnummer lautet' });
}
