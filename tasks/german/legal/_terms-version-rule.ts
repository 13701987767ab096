import type { ContractEvent } from '../../../fixtures-server/sites/insurer/state.ts';

const DECISIVE_EVENTS = ['Antrag eingegangen', 'Tarifwechsel beantragt'];

/** The edition in force on the day of the last application that was not refused. Both lists run oldest first. */
export function governingEdition<Edition extends { from: string }>(
  editions: readonly Edition[],
  history: readonly ContractEvent[],
): Edition {
  const decisiveDays: string[] = [];
  for (const { day, event } of history) {
    if (DECISIVE_EVENTS.includes(event)) decisiveDays.push(day);
    if (event === 'Tarifwechsel abgelehnt') decisiveDays.pop();
  }
  const edition = editions.findLast(({ from }) => from <= (decisiveDays.at(-1) ?? ''));
  if (!edition) throw new RangeError('no edition was in force on the decisive day');
  return edition;
}
