import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { SiteContext } from '../../src/task/site.ts';

/**
 * Ties every form to its session. Pages get the token as a hidden field in each `method="post"` form
 * and as `<meta name="form-token">`, for scripts to send as `x-form-token`. A write without it gets 403.
 */
export function requireFormTokens(
  app: FastifyInstance,
  { session }: Pick<SiteContext, 'session'>,
): void {
  const tokens = new WeakMap<object, string>();
  const tokenOf = (request: FastifyRequest): string => {
    const token = tokens.get(session(request)) ?? randomUUID();
    tokens.set(session(request), token);
    return token;
  };

  app.addHook('preHandler', (request, _reply, done) => {
    const sent =
      (request.body as { formToken?: unknown } | null | undefined)?.formToken ??
      request.headers['x-form-token'];
    const token = tokenOf(request);
    if (request.is404 || ['GET', 'HEAD'].includes(request.method) || sent === token) done();
    else done(Object.assign(new Error('The form token is missing or wrong.'), { statusCode: 403 }));
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    if (
      typeof payload !== 'string' ||
      !String(reply.getHeader('content-type')).startsWith('text/html')
    ) {
      done();
      return;
    }
    const token = tokenOf(request);
    const page = payload
      .replace('</head>', `<meta name="form-token" content="${token}"></head>`)
      .replace(
        /<form\b[^>]*\bmethod="post"[^>]*>/g,
        `$&<input type="hidden" name="formToken" value="${token}">`,
      );
    done(null, page);
  });
}
