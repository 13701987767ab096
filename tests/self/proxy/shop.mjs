// A small app that knows nothing of Pruefstand, and is as strict as real ones are.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { buildSchema, graphql } from 'graphql';
import { WebSocketServer } from 'ws';

export const SESSION = 'c0ffee00c0ffee00c0ffee00c0ffee00';
export const POLICY = "default-src 'none'; script-src 'nonce-abc'; form-action 'self'";

const schema = buildSchema(`
  type Query { count: Int }
  input Line { item: String }
  type Added { item: String, userErrors: [String] }
  type Mutation { add(line: Line, password: String): Added, wipe: Boolean }`);

/** `orders` is its database, and `seen` has each request as it came. */
export async function startShop(port = 0) {
  const [orders, seen, flash] = [[], [], []];
  const server = createServer((request, response) => void answer(request, response));
  new WebSocketServer({ server, verifyClient: ({ origin }) => origin === url }).on(
    'connection',
    (socket) => socket.on('message', (text) => socket.send(`echo ${text}`)),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const form = (error = '') => `${error}<form method="post" action="${url}/orders">
    <input type="hidden" name="csrf" value="t0ken-t0ken"><input type="hidden" name="next" value="${url}/thanks">
    <label>Item <input name="item" required></label><label>Message <input name="note" required></label>
    <label>Gift wrap <input type="checkbox" name="wrap" checked></label><input type="hidden" name="shop_id" value="7">
    <button>Order</button></form>`;
  const rootValue = {
    count: () => orders.length,
    wipe: () => true,
    add({ line: { item } }) {
      if (item === 'throws') throw new Error('No.');
      if (item === 'unknown') return { userErrors: ['No such item.'] };
      orders.push(item);
      return { item, userErrors: [] };
    },
  };

  async function answer(request, response) {
    const { method, headers } = request;
    const { pathname } = new URL(request.url, url);
    const body = await buffer(request);
    seen.push({ method, url: request.url, headers, body });
    const page = (html, more = {}) =>
      response
        .writeHead(200, {
          'content-type': 'text/html; charset=utf-8',
          'content-encoding': 'gzip',
          'content-security-policy': POLICY,
          ...more,
        })
        .end(
          gzipSync(
            `<!doctype html><html lang="en"><title>Shop</title><body><h1>Shop</h1><p>Tea and coffee.</p><p>Open daily.</p>${html}</body></html>`,
          ),
        );
    const json = (value, status = 200) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    const sent = new URLSearchParams(body.toString());

    if (pathname === '/') return page(form(flash.pop()));
    if (pathname === '/thanks') return page(`<h1>Thank you</h1><p>${orders.length} orders</p>`);
    if (pathname === '/spa')
      return page(
        `<div><label>Item <input id="item"></label><button>Save</button></div><output></output><script>
          document.querySelector('button').onclick = () => setTimeout(async () => {
            await fetch('/api/orders', { method: 'POST', body: JSON.stringify({ item: document.querySelector('#item').value }) });
            document.querySelector('output').textContent = 'Saved';
          }, Number(location.search.slice(1)));</script>`,
        { 'content-security-policy': "default-src 'self' 'unsafe-inline'" },
      );
    if (pathname === '/login' && method === 'GET')
      return page(`<form method="post"><label>User <input name="user"></label>
        <label>Key word <input type="password" name="kw"></label><button>Sign in</button></form>`);
    if (pathname === '/login')
      return response
        .writeHead(303, {
          location: `${url}/`,
          'set-cookie': `sid=${SESSION}; Domain=shop.example; Secure; HttpOnly`,
        })
        .end();
    if (pathname === '/orders') {
      const isOwn =
        headers.origin === url &&
        headers.referer.startsWith(url) &&
        sent.get('next') === `${url}/thanks`;
      if (!isOwn) return response.writeHead(403).end();
      if (sent.get('item') === 'sold out') return page(form('<p class="error">Sold out.</p>'));
      if (sent.has('back')) {
        if (sent.get('item') === 'gone') flash.push('<p class="error">Gone.</p>');
        else orders.push(sent.get('item'));
        return response.writeHead(302, { location: headers.referer }).end();
      }
      if (sent.get('item') === 'vague') return page(form());
      orders.push(sent.get('item'));
      return response.writeHead(303, { location: sent.get('next') }).end();
    }
    if (pathname === '/api/orders') {
      const { item, wait = 0 } = JSON.parse(body);
      await new Promise((waited) => setTimeout(waited, wait));
      if (item !== 'sold out') orders.push(item);
      return json({ ok: item !== 'sold out' });
    }
    if (pathname === '/graphql') {
      const run = ({ query, variables, operationName }) =>
        graphql({ schema, rootValue, source: query, variableValues: variables, operationName });
      const asked = JSON.parse(body);
      return json(await (Array.isArray(asked) ? Promise.all(asked.map(run)) : run(asked)));
    }
    if (pathname === '/events') {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      return server.once('news', (news) => response.write(`data: ${news}\n\n`));
    }
    if (pathname === '/app.js')
      return response
        .writeHead(200, { 'content-type': 'text/javascript', 'content-encoding': 'br' })
        .end(
          brotliCompressSync(
            request.url.includes('?') ? `fetch("${url.replaceAll('/', '\\/')}/api")` : '1',
          ),
        );
    if (pathname === '/busy') return response.writeHead(503).end();
    return json({ digest: createHash('sha256').update(body).digest('hex') });
  }

  const stop = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return { url, orders, seen, server, stop };
}

if (process.argv[1] === import.meta.filename) {
  await startShop(Number(process.env.PORT));
  console.log(`The shop is open, in process ${process.pid}.`);
}
