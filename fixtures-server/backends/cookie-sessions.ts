import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** One trial's browser sessions. A cookie is set only once a route asks for the session. */
export class CookieSessions {
  readonly #cookie: string;
  readonly #byId = new Map<string, object>();
  readonly #issued = new WeakMap<FastifyRequest, string>();

  constructor(cookie: string) {
    this.#cookie = cookie;
  }

  of(request: FastifyRequest): object {
    const known = this.#byId.get(this.#issued.get(request) ?? request.cookies[this.#cookie] ?? '');
    if (known) return known;
    const id = randomUUID();
    const session = {};
    this.#byId.set(id, session);
    this.#issued.set(request, id);
    return session;
  }

  /** Must come before the cookie plugin, whose own hook writes the header. */
  issueCookies(app: FastifyInstance): void {
    app.addHook('onSend', (request, reply, _payload, done) => {
      const id = this.#issued.get(request);
      if (id) reply.setCookie(this.#cookie, id, { path: '/', httpOnly: true, sameSite: 'lax' });
      done();
    });
  }
}
