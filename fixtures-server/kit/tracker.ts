import type { FastifyInstance } from 'fastify';

/** An origin that stands for a third party's counter. That a request reaches it is all that matters. */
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
