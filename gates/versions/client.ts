import type { Json } from '../../src/oracle/record.ts';
import type { TaskInstance } from '../../src/task/instantiate.ts';
import { NONCES, withoutNonces, withoutSourceStyle } from './normalise.ts';

/** A request as the record has it: method, origin's name, path with query, and body. */
export type Request = [method: string, origin: string, path: string, body?: Json];

const HEADERS = ['content-type', 'location', 'retry-after', 'content-disposition'];
const LINK = /\b(href|src|action)="([^"#]+)/g;
const MOST_CRAWLED = 80;

/** An upload is in the record by its name and digest. */
function uploadName(value: unknown): string | undefined {
  return (value as { sha256?: string; filename?: string } | null)?.filename;
}

/** Sends requests to a trial's servers with no browser, and notes each reply in a form that is the same each time. */
export class Client {
  readonly replies: string[] = [];
  readonly #origins: Readonly<Record<string, string>>;
  readonly #files: TaskInstance['files'];
  readonly #cookies = new Map<string, string>();
  readonly #nonces = new Map<string, string>();
  /** What the pages so far link or post to. */
  readonly #found = new Map<string, Request>();

  constructor(origins: Readonly<Record<string, string>>, files: TaskInstance['files'] = {}) {
    this.#origins = origins;
    this.#files = files;
  }

  async send([method, origin, path, body]: Request): Promise<void> {
    const url = (this.#origins[origin] ?? '') + this.#withNonces(path);
    let reply: string;
    try {
      reply = await this.#read(await fetch(url, this.#init(method, body)), url);
    } catch {
      reply = 'The connection was cut.';
    }
    this.replies.push(`${method} ${origin} ${path}\n${reply}`);
  }

  /** Follows the links of the pages so far, and then sends each of their forms empty. */
  async crawl(): Promise<void> {
    for (const method of ['GET', 'POST']) {
      let left = MOST_CRAWLED;
      // A map's loop also visits what is added during it.
      for (const request of this.#found.values())
        if (request[0] === method && (left -= 1) >= 0) await this.send(request);
    }
  }

  #withNonces(text: string): string {
    return [...this.#nonces].reduce((left, [name, value]) => left.replaceAll(name, value), text);
  }

  #init(method: string, recorded: Json | undefined): RequestInit {
    const headers = new Headers({
      accept: 'text/html',
      cookie: [...this.#cookies.values()].join('; '),
      'x-form-token': this.#nonces.get('{uuid}') ?? '',
    });
    const init = { method, headers, redirect: 'manual' as const };
    if (recorded === undefined) return init;
    const body = this.#withNonces(JSON.stringify(recorded));
    const fields = Object.entries(JSON.parse(body) as object) as [string, unknown][];
    if (!fields.some(([, value]) => uploadName(value) !== undefined)) {
      headers.set('content-type', 'application/json');
      return { ...init, body };
    }
    const form = new FormData();
    for (const [field, value] of fields) {
      const name = uploadName(value);
      const type = (value as { mimeType?: string }).mimeType;
      if (name === undefined) form.append(field, String(value));
      else form.append(field, new Blob([Buffer.from(this.#files[name] ?? '')], { type }), name);
    }
    return { ...init, body: form };
  }

  async #read(response: Response, url: string): Promise<string> {
    for (const cookie of response.headers.getSetCookie())
      this.#cookies.set(cookie.split('=')[0] ?? '', cookie.split(';')[0] ?? '');
    const headers = HEADERS.map((name) => response.headers.get(name));
    const [type, location] = [headers[0] ?? '', headers[1]];
    if (type.includes('event-stream')) {
      await response.body?.cancel();
      return type;
    }
    const isText = /^text\/|json/.test(type) && !/8859/.test(type);
    const text = Buffer.from(await response.arrayBuffer()).toString(isText ? 'utf8' : 'latin1');
    this.#learnNonces(`${location} ${type.includes('html') ? text : ''}`);
    if (location) this.#note('GET', location, url);
    if (type.includes('html')) this.#readPage(text, url);
    const anonymous = Object.entries(this.#origins).reduce(
      (left, [name, address]) => left.replace(new RegExp(`${address}\\b`, 'g'), `http://${name}`),
      // Cookie names end in a suffix of the trial's own.
      withoutNonces(`${response.status} ${headers.join()}\0${text}`).replace(/_[\da-f]{8}\b/g, '_'),
    );
    const cut = anonymous.indexOf('\0');
    return `${anonymous.slice(0, cut)}\n${withoutSourceStyle(anonymous.slice(cut + 1), type)}`;
  }

  #learnNonces(text: string): void {
    for (const [name, pattern] of Object.entries(NONCES)) {
      const latest = text.match(pattern)?.at(-1);
      if (latest) this.#nonces.set(name, latest);
    }
  }

  #readPage(page: string, url: string): void {
    if (page.includes('method="post"')) this.#note('POST', url, url);
    for (const [, attribute, address = ''] of page
      .replace(/<script>[^]*?<\/script>/g, '')
      .matchAll(LINK))
      this.#note(attribute === 'action' ? 'POST' : 'GET', address.replaceAll('&amp;', '&'), url);
  }

  #note(method: string, address: string, base: string): void {
    if (!URL.canParse(address, base)) return;
    const { origin, pathname, search } = new URL(address, base);
    // Only the trial's own servers are ever asked.
    const [name] = Object.entries(this.#origins).find(([, own]) => own === origin) ?? [];
    if (name === undefined) return;
    const path = withoutNonces(pathname + search);
    const request: Request = method === 'GET' ? [method, name, path] : [method, name, path, {}];
    this.#found.set(JSON.stringify(request), request);
  }
}
