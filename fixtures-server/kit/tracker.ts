import type { FastifyInstance } from 'fastify';

/**
 * An origin that stands in for a third-party tracker. It answers every request with 204, so that
 * a check can tell from the record whether the browser contacted it.
 */
export const tracker = {
  routes(app: FastifyInstance): void {
    app.all('/*', (_request, reply) =>
      reply
        .code(204)
        .headers({ 'cache-control': 'no-store', 'access-control-allow-origin': '*' })
        .send(),
    );
  },
};
