import type { Plan } from '../../src/task/index.ts';

type Stepper = Plan<unknown>['step'];
type Container = { role: string; name: string };

/** Follows a link, and waits for the page with that heading to have arrived whole. */
export async function open(
  step: Stepper,
  link: string | RegExp,
  heading: string | RegExp,
): Promise<void> {
  await step.follow(link, { title: heading, visible: { role: 'link', name: 'Impressum' } });
}

export async function openAccountArea(step: Stepper, link: string, heading = link): Promise<void> {
  await open(step, 'Mein Konto', 'Guten Tag');
  await open(step, link, heading);
}

export async function findProduct(step: Stepper, name: string): Promise<void> {
  await step.fill({ role: 'searchbox', name: 'Suchbegriff' }, name);
  await step.click('Suchen', { title: 'Suchergebnis', visible: { role: 'link', name } });
  await open(step, name, name);
}

/** From any page to the checkout's first form, with one of this product in the cart. */
export async function takeToCheckout(step: Stepper, name: string): Promise<void> {
  await findProduct(step, name);
  await step.click('In den Warenkorb', { visible: { role: 'link', name: 'Zur Kasse' } });
  await open(step, 'Zur Kasse', 'Adresse und Zahlung');
}

export async function reviewOrder(step: Stepper): Promise<void> {
  await step.click('Weiter zur Übersicht', {
    visible: { role: 'button', name: 'Zahlungspflichtig bestellen' },
  });
}

export async function placeOrder(step: Stepper): Promise<void> {
  await step.click('Zahlungspflichtig bestellen', { text: 'Ihre Bestellnummer lautet' });
}

/** Fills text fields by their labels. */
export async function fillAll(
  step: Stepper,
  values: Record<string, string>,
  within?: Container,
): Promise<void> {
  for (const [name, value] of Object.entries(values)) {
    await step.fill({ role: 'textbox', name, ...(within && { within }) }, value);
  }
}
