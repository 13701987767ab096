const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

function escaped(text: string): string {
  return text.replace(/[.[\]]/g, '\\$&');
}

/** Replaces an origin with another: as it stands, escaped as in JSON, and encoded as in a query. */
export function originReplacer(from: URL, to: URL): (text: string) => string {
  const hosts = LOOPBACK.includes(from.hostname) ? LOOPBACK : [from.hostname];
  const port = from.port && `(?::|%3A)${from.port}`;
  const end = from.port ? '(?!\\d)' : '(?![\\w.:@-]|%3A)';
  const pattern = new RegExp(
    `(?:(http|ws)s?(:|%3A))?(//|\\\\/\\\\/|%2F%2F)(?:${hosts.map(escaped).join('|')})${port}${end}`,
    'gi',
  );
  const secure = to.protocol === 'https:' ? 's' : '';
  const replace = (_all: string, scheme = '', colon = '', slashes = ''): string =>
    (scheme && scheme + secure + colon) +
    slashes +
    (slashes.startsWith('%') ? encodeURIComponent(to.host) : to.host);
  // Most texts hold no such address, and a search for one word is far quicker than the pattern.
  return (text) =>
    text.includes(from.port || from.hostname) ? text.replace(pattern, replace) : text;
}

/** The same for bytes of any encoding in which ASCII is ASCII. Gives the same buffer if nothing changes. */
export function inBytes(replace: (text: string) => string, bytes: Buffer): Buffer {
  const text = bytes.toString('latin1');
  const changed = replace(text);
  return changed === text ? bytes : Buffer.from(changed, 'latin1');
}

/** An address from its path on. One that is a path already stays as it is. */
export function withoutOrigin(url: string): string {
  return url.replace(/^https?:\/\/[^/?#]*\/?/i, '/');
}
