import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import { errorCodes, type FastifyInstance } from 'fastify';
import { LIMITS } from './limits.ts';
import { Upload } from './upload.ts';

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

  app.addHook('preValidation', async (request) => {
    if (!request.isMultipart()) return;
    const values = new Map<string, unknown[]>();
    let bytes = 0;
    try {
      for await (const part of request.parts()) {
        const value =
          part.type === 'file'
            ? new Upload(part.filename, part.mimetype, await part.toBuffer())
            : part.value;
        bytes += value instanceof Upload ? value.size : Buffer.byteLength(JSON.stringify(value));
        if (bytes > LIMITS.bodyBytes) throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
        values.set(part.fieldname, [...(values.get(part.fieldname) ?? []), value]);
      }
    } catch (error) {
      // The parser gives a malformed body no status, and it would pass for a fault of the site.
      throw Object.assign(error as Error, {
        statusCode: (error as { statusCode?: number }).statusCode ?? 400,
      });
    }
    request.body = Object.fromEntries(
      [...values].map(([name, all]) => [name, all.length === 1 ? all[0] : all]),
    );
  });
}
