import type { RecordEntry, Write } from '../../src/oracle/record.ts';
import { isStaticFile, requestText } from '../../src/results/request-text.ts';

/** What reached the server, or happened in the browser, in the course of a step. */
export type Effect = { at: number } & (
  | {
      kind: 'request';
      request: number;
      text: string;
      path: string;
      isRead: boolean;
      isRefused: boolean;
    }
  | { kind: 'write'; request: number; write: Write }
  | { kind: 'fault' | 'dialog'; text: string }
);

/** The record in order. Of a page's styles and pictures it has only the request that is `cited`. */
export function effectsOf(record: readonly RecordEntry[], cited?: number): Effect[] {
  const statuses = new Map(
    record.flatMap((entry) => (entry.type === 'response' ? [[entry.request, entry.status]] : [])),
  );
  const arrivals = new Map<number, number>();
  let at = 0;
  const effects = record.flatMap((entry): Effect | [] => {
    if (entry.type === 'write')
      return {
        at: arrivals.get(entry.request) ?? at,
        kind: 'write',
        request: entry.request,
        write: entry,
      };
    if (entry.type === 'fault') return { at, kind: 'fault', text: entry.name };
    if (entry.type !== 'request') return [];
    const { request, method, path } = entry;
    const status = statuses.get(request);
    arrivals.set(request, (at = entry.at));
    if (isStaticFile(entry) && request !== cited) return [];
    const text = requestText(entry, status);
    return {
      at,
      kind: 'request',
      request,
      text,
      path,
      isRead: method === 'GET',
      isRefused: (status ?? 0) >= 400,
    };
  });
  return effects.sort((one, other) => one.at - other.at);
}
