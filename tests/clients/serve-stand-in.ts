import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A vendor's API on loopback. `answer` gets each request's text and its place; if it gives nothing, no reply comes. */
export async function serveStandIn(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const sent = await text(request);
    requests.push({ method, url, headers, sent });
    const { status = 200, body } = answer(sent, requests.length - 1) ?? {};
    if (!body) return;
    response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' });
    response.end(JSON.stringify(body));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  server.unref();
  return { origin: `http://127.0.0.1:${server.address().port}`, requests };
}

export const PICTURE = /iVBORw0KGgo[\w+/=]+/g;

/** The size of each PNG in a request. */
export function picturesIn(sent) {
  return [...sent.matchAll(PICTURE)].map(([data]) => {
    const head = Buffer.from(data.slice(0, 32), 'base64');
    return { width: head.readUInt32BE(16), height: head.readUInt32BE(20) };
  });
}
