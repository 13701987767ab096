import type { FastifyInstance } from 'fastify';

/** A reply as it leaves the server. A stream has no body here. */
export interface Sent {
  url: string;
  headers: string;
  body: string;
}

/** Must be added last, to see what the site's own hooks have made of a reply. */
export function tapReplies(app: FastifyInstance, onSent: (sent: Sent) => void): void {
  app.addHook('onSend', (request, reply, payload, done) => {
    const isText = typeof payload === 'string' || Buffer.isBuffer(payload);
    const body = isText ? payload.toString() : '';
    onSent({ url: request.url, headers: JSON.stringify(reply.getHeaders()), body });
    done();
  });
}
