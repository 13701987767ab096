import type { FastifyInstance } from 'fastify';
import iconv from 'iconv-lite';

const FORM_TYPE = 'application/x-www-form-urlencoded';

function decodeComponent(component: string): string {
  const bytes = component
    .replaceAll('+', ' ')
    .replace(/%([\da-f]{2})/gi, (_escape, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  // Browsers take the label ISO-8859-1 to mean this superset of it.
  return iconv.decode(Buffer.from(bytes, 'latin1'), 'windows-1252');
}

/** Reads a form body or a query whose escapes stand for single bytes. */
export function decodeForm(encoded: string): Record<string, string> {
  return Object.fromEntries(
    encoded
      .split('&')
      .filter(Boolean)
      .map((pair) => {
        const [name = '', ...value] = pair.split('=');
        return [decodeComponent(name), decodeComponent(value.join('='))];
      }),
  );
}

function encodePage(markup: string): Buffer {
  const narrowed = markup.replace(/[\u0100-\u{10ffff}]/gu, (sign) => `&#${sign.codePointAt(0)};`);
  return iconv.encode(narrowed, 'iso-8859-1');
}

/** Makes a scope send its pages, and read its forms, in ISO-8859-1. */
export function speakLatin1(app: FastifyInstance): void {
  app.removeContentTypeParser(FORM_TYPE);
  app.addContentTypeParser(FORM_TYPE, { parseAs: 'buffer' }, (_request, body, done) => {
    done(null, decodeForm(body.toString('latin1')));
  });

  app.addHook('onSend', (_request, reply, payload, done) => {
    const isPage = String(reply.getHeader('content-type')).startsWith('text/html');
    if (typeof payload !== 'string' || !isPage) {
      done();
      return;
    }
    void reply.type('text/html; charset=ISO-8859-1');
    done(null, encodePage(payload));
  });
}
