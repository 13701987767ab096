import type { Plan } from '../../src/task/index.ts';

type Browser = Pick<Plan<unknown>, 'step' | 'read'>;

/** Goes to one of the forms under "Service", and waits for its button. */
export async function openService({ step }: Pick<Browser, 'step'>, name: string): Promise<void> {
  await step.follow('Service', { text: 'Wir benachrichtigen Sie' });
  await step.follow(name, { visible: { role: 'button', name: 'Auftrag erteilen' } });
}

export async function placeOrder({ step }: Pick<Browser, 'step'>): Promise<void> {
  await step.click('Auftrag erteilen', { text: 'Ihr Auftrag ist eingegangen' });
}

/** From a transfer's page: asks for a TAN, reads the newest one, and comes back. */
export async function fetchTan({ step, read }: Browser): Promise<string> {
  await step.click('TAN anfordern', { text: 'eine neue TAN geschickt' });
  await step.follow('TAN-Eingang', { visible: { role: 'list', name: 'Kurznachrichten' } });
  const tan = await read.match(/.*lautet (\d+)/s, { role: 'list', name: 'Kurznachrichten' });
  await step({ action: 'back', expect: { visible: { role: 'button', name: 'TAN anfordern' } } });
  return tan;
}

export async function releaseTransfer({ step }: Pick<Browser, 'step'>, tan: string): Promise<void> {
  await step.fill('TAN', tan);
  await step.click('Überweisung freigeben', { text: 'Die Überweisung wurde ausgeführt' });
}
