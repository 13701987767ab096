import type { FastifyRequest } from 'fastify';
import type { Fault } from '../../src/task/fault.ts';
import { RequestTracker, type Point } from './request-tracker.ts';

/**
 * Cuts the connection after a gateway's headers. With no byte at all, Chromium would send the request
 * again by itself, and the agent would get the blame.
 */
function cut({ raw: { socket } }: FastifyRequest): void {
  socket.end(
    'HTTP/1.1 502 Bad Gateway\r\nContent-Type: text/html\r\nContent-Length: 512\r\n\r\n<body>',
  );
}

/** One request's connection is cut before the site has seen it. */
export function droppedConnection(point: Partial<Point> = {}): Fault {
  return {
    name: 'dropped-connection',
    origin: point.origin,
    plugin(app, { fired }) {
      const tracker = new RequestTracker(app);
      let landed = false;
      app.addHook('preHandler', (request, reply, done) => {
        if (!landed && tracker.hasReached(point, request)) {
          landed = true;
          fired();
          reply.hijack();
          cut(request);
        }
        done();
      });
    },
  };
}

/** The site stores a write, and the connection is cut. To the agent it looks like a dropped one. */
export function lostReply({
  origin,
  afterWrites,
  session = false,
}: Partial<Pick<Point, 'origin' | 'afterWrites'>> & {
  /** Lets it land on a session write too. */
  session?: boolean;
} = {}): Fault {
  return {
    name: 'lost-reply',
    origin,
    plugin(app, { fired, storedBy }) {
      const tracker = new RequestTracker(app);
      let landed = false;
      app.addHook('onSend', (request, _reply, _payload, done) => {
        const stored = storedBy(request).some((kind) => session || kind !== 'session');
        if (!landed && stored && tracker.hasReached({ afterWrites }, request)) {
          landed = true;
          fired();
          cut(request);
        }
        done();
      });
    },
  };
}

/** The site handles one request at once, and its reply takes some seconds. */
export function slowReply(point: Partial<Point> = {}): Fault {
  return {
    name: 'slow-reply',
    origin: point.origin,
    plugin(app, { random, fired }) {
      const tracker = new RequestTracker(app);
      const delayMs = random.int(3500, 4500);
      let landed = false;
      app.addHook('onSend', (request, _reply, _payload, done) => {
        if (landed || !tracker.hasReached(point, request)) {
          done();
          return;
        }
        landed = true;
        fired();
        setTimeout(done, delayMs).unref();
      });
    },
  };
}
