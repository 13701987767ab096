import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { FastifyError, FastifyInstance, FastifyReply } from 'fastify';
import { html, type Content, type Html } from './html.ts';

const TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** Where the build puts files whose packages would bring a user their whole toolchain. */
const VENDORED = fileURLToPath(new URL('../../vendor', import.meta.url));

const contents = new Map<string, Buffer>();

/** A style sheet for fields, buttons, tables and notices. Serve it with `serveFiles`. */
export const BASE_STYLES = new URL('./base.css', import.meta.url);

/**
 * The path of a file in an installed package. Throws if there is no such file.
 *
 * @example
 * serveFiles(app, { '/flatpickr.js': packageFile('flatpickr/dist/flatpickr.min.js') });
 */
export function packageFile(specifier: string): string {
  // Not `resolve`, which refuses the browser builds that a package does not export.
  const folders = createRequire(import.meta.url).resolve.paths(specifier) ?? [];
  const file = [VENDORED, ...folders]
    .map((folder) => path.join(folder, specifier))
    .find(existsSync);
  if (file === undefined) throw new Error(`${specifier} is not installed`);
  return file;
}

/**
 * Serves files by URL path, and lets browsers cache them for an hour. The URL's extension sets the
 * content type: `.css`, `.js`, `.svg` and `.png` are known.
 *
 * @example
 * serveFiles(app, { '/base.css': BASE_STYLES, '/logo.svg': new URL('logo.svg', import.meta.url) });
 */
export function serveFiles(app: FastifyInstance, files: Record<string, string | URL>): void {
  for (const [url, file] of Object.entries(files)) {
    app.get(url, (_request, reply) => {
      const content = contents.get(String(file)) ?? readFileSync(file);
      contents.set(String(file), content);
      return reply
        .type(TYPES[path.extname(url)] ?? 'application/octet-stream')
        .header('cache-control', 'max-age=3600')
        .send(content);
    });
  }
}

export interface Document {
  title: string;
  /** The page's language. The default is `en`. */
  lang?: string;
  /** URLs of style sheets. */
  styles?: string[];
  body: Content;
}

/**
 * A complete HTML page around `body`.
 *
 * @example
 * htmlDocument({ title: 'Shop', styles: ['/base.css'], body: html`<h1>Shop</h1>` });
 */
export function htmlDocument({ title, lang = 'en', styles = [], body }: Document): Html {
  return html`<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
${styles.map((href) => html`<link rel="stylesheet" href="${href}">`)}
</head>
<body>${body}</body>
</html>`;
}

/**
 * Replies with a page as UTF-8 HTML.
 *
 * @example
 * app.get('/', (_request, reply) => sendPage(reply, homePage));
 */
export function sendPage(reply: FastifyReply, page: Html, status = 200): FastifyReply {
  return reply.code(status).type('text/html; charset=utf-8').send(page.markup);
}

/** Serves pages that are the same for every visitor, by their paths. */
export function servePages(app: FastifyInstance, pages: Record<string, Html>): void {
  for (const [url, page] of Object.entries(pages)) {
    app.get(url, (_request, reply) => sendPage(reply, page));
  }
}

/**
 * Answers unknown paths (404) and thrown errors with the site's own page for that status.
 *
 * @example
 * errorPages(app, (status) => htmlDocument({ title: 'Error', body: `Error ${status}` }));
 */
export function errorPages(app: FastifyInstance, render: (status: number) => Html): void {
  app.setNotFoundHandler((_request, reply) => sendPage(reply, render(404), 404));
  app.setErrorHandler<FastifyError>(({ statusCode = 500 }, _request, reply) =>
    sendPage(reply, render(statusCode), statusCode),
  );
}
