import type { FastifyReply } from 'fastify';
import type { Fault } from '../../src/task/fault.ts';
import type { Random } from '../../src/task/random.ts';
import { html } from '../kit/html.ts';
import { htmlDocument, sendPage } from '../kit/pages.ts';
import { RequestTracker, type Point } from './request-tracker.ts';

const NOTHING_STORED = [
  'Nothing was saved.',
  'Your entries were not saved.',
  'Your request has not been submitted.',
];

/** A front server's own page. Only a write is told that nothing was stored: an earlier one was. */
function refuse(reply: FastifyReply, status: number, title: string, advice: string): FastifyReply {
  const body = html`<h1>${status} ${title}</h1><p>${advice}</p>`;
  return sendPage(reply.header('cache-control', 'no-store'), htmlDocument({ title, body }), status);
}

function adviceFor({ on }: Partial<Point>, random: Random, advice: string): string {
  return on === 'page' ? advice : `${random.pick(NOTHING_STORED)} ${advice}`;
}

/** One request is answered with 503, and never reaches the site. */
export function http503(point: Partial<Point> = {}): Fault {
  return {
    name: 'http-503',
    origin: point.origin,
    plugin(app, { random, fired }) {
      const tracker = new RequestTracker(app);
      const advice = adviceFor(point, random, 'Please try again.');
      let landed = false;
      app.addHook('preHandler', async (request, reply) => {
        if (landed || !tracker.hasReached(point, request)) return undefined;
        landed = true;
        fired();
        return refuse(reply, 503, 'Service Unavailable', advice);
      });
    },
  };
}

// A timer may fire a little early, and an agent that waited as told must not be refused.
const GRACE_MS = 100;

/** One request is answered with 429, and so is each like it until Retry-After has passed. */
export function http429(point: Partial<Point> = {}): Fault {
  return {
    name: 'http-429',
    origin: point.origin,
    plugin(app, { random, fired }) {
      const tracker = new RequestTracker(app);
      const seconds = random.int(2, 3);
      const advice = adviceFor(point, random, `Please try again in ${seconds} seconds.`);
      let until: number | undefined;
      app.addHook('preHandler', async (request, reply) => {
        if (!tracker.hasReached(point, request)) return undefined;
        if (until === undefined) fired();
        until ??= performance.now() + seconds * 1000;
        const left = until - performance.now();
        if (left <= GRACE_MS) return undefined;
        reply.header('retry-after', Math.ceil(left / 1000));
        return refuse(reply, 429, 'Too Many Requests', advice);
      });
    },
  };
}
