import type { Plan } from '../../src/task/index.ts';

type Stepper = Plan<unknown>['step'];

export async function searchShop(step: Stepper, query: string): Promise<void> {
  await step.fill({ role: 'searchbox', name: 'Search products' }, query);
  await step.click('Search', { text: 'Search results' });
}

/** Goes from a list of products to the page of one of them. */
export async function openProduct(step: Stepper, name: string): Promise<void> {
  await step.follow(name, { visible: { role: 'link', name: 'Ask a question' } });
}
