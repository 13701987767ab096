import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { actionSchema } from '../../actions/action.ts';
import { packageVersion } from '../../util/package.ts';

const DESCRIPTION = 'Browser tasks on local fixture sites, judged by what their servers accepted.';

const observationSchema = z.looseObject({
  goal: z.string(),
  url: z.string(),
  title: z.string(),
  tabs: z.array(z.object({ url: z.string(), title: z.string(), active: z.boolean() })),
  snapshot: z.string(),
  screenshot: z.base64().optional(),
  error: z.string().optional(),
});

const stateSchema = z.object({ episode_id: z.string().nullable(), step_count: z.int() });

/** The routes by which OpenEnv's tools learn what a server is. Episodes use the socket alone. */
export function describingRoutes(app: FastifyInstance): void {
  const version = packageVersion();
  const jsonOf = (schema: z.ZodType): object =>
    z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const routes: Record<string, () => object> = {
    '/health': () => ({ status: 'healthy' }),
    '/metadata': () => ({ name: 'pruefstand', description: DESCRIPTION, version }),
    '/schema': () => ({
      action: jsonOf(actionSchema),
      observation: jsonOf(observationSchema),
      state: jsonOf(stateSchema),
    }),
  };
  for (const [route, answer] of Object.entries(routes)) app.get(route, answer);
  const paths = Object.keys(routes).map((route) => [
    route,
    { get: { responses: { 200: { description: 'JSON' } } } },
  ]);
  app.get('/openapi.json', () => ({
    openapi: '3.1.0',
    info: { title: 'pruefstand', version },
    paths: Object.fromEntries(paths) as object,
  }));
  app.post('/mcp', ({ body }) => ({
    jsonrpc: '2.0',
    id: (body as { id?: unknown } | undefined)?.id ?? null,
    error: { code: -32601, message: 'This server has no tools. "pruefstand mcp" has.' },
  }));
}
