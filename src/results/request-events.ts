import { entriesOf, type TrialRecord } from '../oracle/record.ts';
import type { TrajectoryEvent } from './format.ts';

const STATIC_FILE = /\.(?:css|js|png|gif|jpe?g|svg|ico|woff2?)$/;

/** From the record, so that they are known of an agent that brings its own browser too. */
export function requestEvents(record: TrialRecord): TrajectoryEvent[] {
  const statuses = new Map(
    entriesOf(record, 'response').map(({ request, status }) => [request, status]),
  );
  return entriesOf(record, 'request')
    .filter(({ method, path }) => method !== 'GET' || !STATIC_FILE.test(path))
    .map(({ at, request, method, path, query, origin }) => ({
      at,
      kind: 'request',
      text: `${method} ${path}${query && `?${query}`}${origin === 'main' ? '' : ` on ${origin}`} → ${statuses.get(request) ?? 'no answer'}`,
    }));
}
