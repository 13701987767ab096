import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { SAFE_METHODS } from '../safe-methods.ts';

/** A place in a trial that does not depend on addresses, so that it holds for any route. */
export interface Point {
  /** The origin whose requests are counted. By default `main`. */
  origin?: string;
  /** A request that may write, or the loading of a page other than the start page. */
  on: 'write' | 'page';
  /** How many requests that may write have arrived before it. */
  afterWrites: number;
}

export function isPage(reply: FastifyReply): boolean {
  return String(reply.getHeader('content-type')).startsWith('text/html');
}

function asksForPage({ headers }: FastifyRequest): boolean {
  const destination = headers['sec-fetch-dest'] ?? 'document';
  return destination === 'document' && String(headers.accept).includes('text/html');
}

/** Counts one origin's requests, to tell how far a trial has come. */
export class RequestTracker {
  writes = 0;
  readonly #points = new WeakMap<FastifyRequest, Point>();
  /** The start page, and the redirects that lead to it. The agent has no part in loading them. */
  readonly #start = new Set<string>();
  #started = false;

  constructor(app: FastifyInstance) {
    app.addHook('onRequest', (request, _reply, done) => {
      if (!this.#started) this.#start.add(request.url);
      if (!SAFE_METHODS.includes(request.method)) {
        this.#points.set(request, { on: 'write', afterWrites: this.writes });
        this.writes += 1;
      } else if (asksForPage(request) && (this.writes > 0 || !this.#start.has(request.url))) {
        this.#points.set(request, { on: 'page', afterWrites: this.writes });
      }
      done();
    });
    app.addHook('onSend', (_request, reply, _payload, done) => {
      this.#started ||= isPage(reply) && reply.statusCode === 200;
      done();
    });
  }

  pointOf(request: FastifyRequest): Point | undefined {
    return this.#points.get(request);
  }

  /** Whether the request is of the point's kind, and comes at it or later. */
  hasReached({ on = 'write', afterWrites = 0 }: Partial<Point>, request: FastifyRequest): boolean {
    const point = this.pointOf(request);
    return point?.on === on && point.afterWrites >= afterWrites;
  }
}
