import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { test as base } from '@playwright/test';

/** `serve(html, pages)` opens the page on a server of its own, and gives the POSTs that arrive. */
export const test = base.extend({
  serve: async ({ page }, use) => {
    const writes = [];
    let routes = {};
    const server = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, 'http://localhost');
      const body = await text(request);
      if (request.method === 'POST') writes.push(`${pathname} ${body}`.trim());
      const route = routes[pathname] ?? 'ok';
      response.setHeader('content-type', 'text/html; charset=utf-8');
      if (typeof route === 'function') route(response);
      else response.end(route);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    await use(async (html, pages = {}) => {
      routes = { '/': html, ...pages };
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      return writes;
    });
    server.closeAllConnections();
    server.close();
  },
});
