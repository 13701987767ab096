import { entriesOf, type TrialRecord } from '../oracle/record.ts';
import type { TrajectoryEvent } from './format.ts';
import { isStaticFile, requestText } from './request-text.ts';

/** From the record, so that they are known of an agent that brings its own browser too. */
export function requestEvents(record: TrialRecord): TrajectoryEvent[] {
  const statuses = new Map(
    entriesOf(record, 'response').map(({ request, status }) => [request, status]),
  );
  return entriesOf(record, 'request')
    .filter((entry) => !isStaticFile(entry))
    .map((entry) => ({
      at: entry.at,
      kind: 'request',
      text: requestText(entry, statuses.get(entry.request)),
    }));
}
