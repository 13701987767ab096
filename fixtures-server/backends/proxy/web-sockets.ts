import { ServerResponse, type ClientRequest, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { pipeline } from 'node:stream';
import type { FastifyInstance } from 'fastify';

/** A frame's first byte says what it is: text and binary are messages, and the rest keep the line open. */
function beginsMessage([first = 0]: Buffer): boolean {
  return [1, 2].includes(first & 0x0f);
}

/** Sends each upgrade through the routes, so that it is recorded like any request. */
export function routeUpgrades(app: FastifyInstance): void {
  const sockets = new Set<Socket>();
  app.server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    sockets.add(socket.on('error', () => undefined).on('close', () => sockets.delete(socket)));
    if (head.length > 0) socket.unshift(head);
    const response = new ServerResponse(request).on('finish', () => socket.end());
    response.assignSocket(socket);
    app.routing(request, response);
  });
  // The server lets go of an upgraded socket, and would wait for it for ever.
  app.addHook('preClose', (done) => {
    for (const socket of sockets) socket.destroy();
    done();
  });
}

/** Joins the browser's socket to the app's, byte for byte, if the app agrees to the upgrade. */
export function tunnelOnUpgrade(
  sent: ClientRequest,
  browser: Socket,
  { onOpen, onMessage }: { onOpen: () => void; onMessage: () => void },
): void {
  sent.once('upgrade', ({ rawHeaders }, app, head) => {
    onOpen();
    const lines = rawHeaders.map((part, at) => (at % 2 === 0 ? `${part}: ` : `${part}\r\n`));
    browser.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`, 'latin1');
    browser.write(head);
    pipeline(browser, app, browser, () => app.destroy());
    browser.on('data', (chunk: Buffer) => beginsMessage(chunk) && onMessage());
  });
}
