import http, {
  type ClientRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
} from 'node:http';
import https from 'node:https';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { APP_LIMITS } from '../../limits.ts';
import { inBytes, originReplacer, withoutOrigin } from './addresses.ts';

/** These concern one connection, and not the request. */
const HOP_BY_HOP =
  /^(?:connection|keep-alive|proxy-connection|te|trailer|transfer-encoding|expect)$/;

function translated(
  headers: IncomingHttpHeaders,
  replace: (text: string) => string,
): IncomingHttpHeaders {
  return Object.fromEntries(
    Object.entries(headers)
      .filter(([name]) => !HOP_BY_HOP.test(name))
      // A cookie may be signed, so it goes as it came.
      .map(([name, value]) => [
        name,
        typeof value === 'string' && name !== 'cookie' ? replace(value) : value,
      ]),
  );
}

/** The browser knows the app by the proxy's plain address, so a cookie may ask for no other. */
function forProxy(cookie: string): string {
  const needsSecure = /^__(?:Host|Secure)-|;\s*(?:samesite=none|partitioned)/i.test(cookie);
  const anywhere = cookie.replace(/;\s*domain=[^;]*/gi, '');
  return needsSecure ? anywhere : anywhere.replace(/;\s*secure\s*(?=;|$)/gi, '');
}

/** A body without its compression. Undefined where that is damaged or of an unknown kind. */
export function decoded(
  body: Buffer,
  { 'content-encoding': coding }: IncomingHttpHeaders,
): Buffer | undefined {
  if (!coding || coding === 'identity' || body.length === 0) return body;
  try {
    return (coding === 'br' ? brotliDecompressSync : unzipSync)(body, {
      maxOutputLength: APP_LIMITS.bodyBytes,
    });
  } catch {
    return undefined;
  }
}

/** Speaks to the app as if the browser had used the app's own address, and translates back. */
export class Upstream {
  readonly toProxy: (text: string) => string;
  readonly #toApp: (text: string) => string;
  readonly #url: URL;

  constructor(app: string, proxy: string) {
    this.#url = new URL(app);
    this.toProxy = originReplacer(this.#url, new URL(proxy));
    this.#toApp = originReplacer(new URL(proxy), this.#url);
  }

  /** Sends it once, on a connection of its own: a reused one that breaks would leave a write in doubt. */
  send({ method, url = '/', headers: given }: IncomingMessage, bytes?: Buffer): ClientRequest {
    const headers = { ...translated(given, this.#toApp), host: this.#url.host };
    const body = bytes && inBytes(this.#toApp, bytes);
    delete headers['content-length'];
    if (body ?? given['content-length']) headers['content-length'] = String(body?.length ?? 0);
    if (headers.upgrade) headers.connection = 'Upgrade';
    // Node 20 cannot read zstd.
    headers['accept-encoding'] &&= headers['accept-encoding'].replace(/,\s*zstd|zstd,?\s*/, '');
    // A page that the browser takes from its cache could hold no fault.
    if (headers.accept?.includes('text/html')) {
      delete headers['if-none-match'];
      delete headers['if-modified-since'];
    }
    const path = this.#toApp(withoutOrigin(url));
    const options = { method, path, headers, agent: false, maxHeaderSize: APP_LIMITS.headerBytes };
    return (this.#url.protocol === 'https:' ? https : http)
      .request(this.#url.origin, options)
      .end(body);
  }

  replyHeaders({ headers }: IncomingMessage): IncomingHttpHeaders {
    const cookies = headers['set-cookie']?.map(forProxy);
    return { ...translated(headers, this.toProxy), ...(cookies && { 'set-cookie': cookies }) };
  }
}
