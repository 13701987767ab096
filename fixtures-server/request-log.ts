import { unescape } from 'node:querystring';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Json } from '../src/oracle/record.ts';
import { LIMITS, type Limits } from './limits.ts';
import type { Recorder } from './recorder.ts';
import { Upload } from './upload.ts';

function uploadedBytes(body: unknown): number {
  const values = typeof body === 'object' ? Object.values(body ?? {}).flat() : [];
  return values.reduce<number>((sum, value) => sum + (value instanceof Upload ? value.size : 0), 0);
}

function recordable(body: unknown, text: string): Json {
  if (text.length <= LIMITS.recordedBodyLength) return body as Json;
  return { truncated: true, length: text.length, start: text.slice(0, LIMITS.recordedBodyLength) };
}

/** Splits a request's address as the router does, so that no other spelling of a path slips past a check. */
export function partsOf(url: string): { path: string; query: string } {
  const [, path, query = ''] = /^(?:https?:\/\/[^/?#]*)?([^?#]*)(?:[?#](.*))?$/is.exec(url) ?? [];
  return { path: path || '/', query };
}

/** Numbers the requests of one trial, across its origins, and puts them into the record. */
export class RequestLog {
  readonly #recorder: Recorder;
  readonly #limits: Limits;
  readonly #numbers = new WeakMap<FastifyRequest, number>();
  #count = 0;
  #bodyBytes = 0;
  #isFull = false;

  constructor(recorder: Recorder, limits: Limits = LIMITS) {
    this.#recorder = recorder;
    this.#limits = limits;
  }

  /** A number of its own for a write that came by no request. */
  nextNumber(): number {
    return (this.#count += 1);
  }

  numberOf(request: FastifyRequest): number {
    const number = this.#numbers.get(request);
    if (number === undefined) throw new TypeError('accept() needs the request as first argument');
    return number;
  }

  watch(app: FastifyInstance, origin: string, maskQuery = (query: string): string => query): void {
    const recorder = this.#recorder;

    // Before the body is read: a forbidden request counts even if it is then refused.
    app.addHook('onRequest', async (request, reply) => {
      if (recorder.sealed) return reply.code(410).send('This session has ended.');
      this.#count += 1;
      if (this.#overflows()) return reply.code(429).send('Too many requests.');
      this.#numbers.set(request, this.#count);
      const { path, query } = partsOf(request.url);
      recorder.add({
        type: 'request',
        request: this.#count,
        origin,
        method: request.method,
        path: unescape(path),
        query: maskQuery(query),
        at: Date.now(),
      });
      return undefined;
    });

    app.addHook('preHandler', (request, _reply, done) => {
      if (request.body !== undefined) {
        const text = JSON.stringify(request.body);
        this.#bodyBytes += text.length + uploadedBytes(request.body);
        const body = recordable(request.body, text);
        recorder.add({ type: 'body', request: this.numberOf(request), body });
      }
      done();
    });

    app.addHook('onSend', (request, reply, _payload, done) => {
      const number = this.#numbers.get(request);
      if (number) recorder.add({ type: 'response', request: number, status: reply.statusCode });
      done();
    });
  }

  #overflows(): boolean {
    if (this.#isFull) return true;
    const { requestsPerTrial, bytesPerTrial } = this.#limits;
    const tooMany = this.#count > requestsPerTrial;
    const tooMuch = this.#bodyBytes + this.#recorder.size > bytesPerTrial;
    if (tooMany) this.#recorder.add({ type: 'overflow', limit: requestsPerTrial });
    else if (tooMuch) this.#recorder.add({ type: 'overflow', limit: bytesPerTrial, of: 'bytes' });
    return (this.#isFull = tooMany || tooMuch);
  }
}
