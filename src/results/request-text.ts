import type { EntryOf } from '../oracle/record.ts';

const STATIC_FILE = /\.(?:css|js|png|gif|jpe?g|svg|ico|woff2?)$/;

/** A page's styles, scripts and pictures, which say nothing of the agent. */
export function isStaticFile({ method, path }: EntryOf<'request'>): boolean {
  return method === 'GET' && STATIC_FILE.test(path);
}

export function requestText(
  { method, path, query, origin }: EntryOf<'request'>,
  status?: number,
): string {
  return `${method} ${path}${query && `?${query}`}${origin === 'main' ? '' : ` on ${origin}`} → ${status ?? 'no answer'}`;
}
