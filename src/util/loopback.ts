import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

/** For a server's address. Whoever lacks it gets a 404. */
export function newToken(): string {
  return randomBytes(24).toString('hex');
}

/** A browser marks each request with one of these, and neither a page nor a typed address can leave them out. */
export function isFromBrowser(headers: IncomingHttpHeaders): boolean {
  return (headers.origin ?? headers['sec-fetch-site']) !== undefined;
}

export const NO_BROWSERS = 'This server takes no request from a browser or a web page.';
