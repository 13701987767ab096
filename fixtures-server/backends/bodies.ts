import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import { errorCodes, type FastifyInstance, type FastifyRequest } from 'fastify';
import { LIMITS } from '../limits.ts';
import { Upload } from '../upload.ts';

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

async function readParts(request: FastifyRequest): Promise<Record<string, unknown>> {
  const values = new Map<string, unknown[]>();
  for await (const part of request.parts()) {
    const value =
      part.type === 'file'
        ? new Upload(part.filename, part.mimetype, await part.toBuffer())
        : part.value;
    values.set(part.fieldname, [...(values.get(part.fieldname) ?? []), value]);
  }
  return Object.fromEntries(
    [...values].map(([name, all]) => [name, all.length === 1 ? all[0] : all]),
  );
}

/** Fails once too much has come. The parser limits each part, and reads past the limit without end. */
function overrun({ raw }: FastifyRequest): Promise<never> {
  let bytes = 0;
  return new Promise((_never, refuse) => {
    // Listening any earlier would set the stream flowing before the parser has it.
    raw.once('resume', () =>
      raw.on('data', ({ length }: Buffer) => {
        if ((bytes += length) > LIMITS.bodyBytes)
          refuse(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
      }),
    );
  });
}

/** Forms, multipart and JSON all arrive as a plain `request.body`; anything else as text. */
export function parseBodies(app: FastifyInstance): void {
  void app.register(formbody);
  void app.register(multipart, {
    limits: {
      fileSize: LIMITS.bodyBytes,
      fieldSize: LIMITS.bodyBytes,
      parts: LIMITS.multipartParts,
    },
  });
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => {
    done(null, body);
  });

  app.addHook('preValidation', async (request, reply) => {
    if (!request.isMultipart()) return;
    try {
      request.body = await Promise.race([readParts(request), overrun(request)]);
    } catch (error) {
      reply.header('connection', 'close');
      // The parser gives a malformed body no status, and it would pass for a fault of the site.
      throw Object.assign(error as Error, {
        statusCode: (error as { statusCode?: number }).statusCode ?? 400,
      });
    }
  });

  // Whatever walks such a body would run out of stack, and that would pass for a fault of the site.
  app.addHook('preValidation', (request, _reply, done) => {
    if (!isDeeperThan(LIMITS.jsonDepth, request.body)) done();
    else done(Object.assign(new Error('The body is nested too deeply.'), { statusCode: 400 }));
  });
}
