import { randomBytes } from 'node:crypto';
import cookie from '@fastify/cookie';
import fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import type { TrialRecord, WriteKind } from '../src/oracle/record.ts';
import type { Fault } from '../src/task/fault.ts';
import type { Random } from '../src/task/random.ts';
import type { Site, SiteContext } from '../src/task/site.ts';
import { parseBodies } from './bodies.ts';
import { LIMITS } from './limits.ts';
import { Recorder } from './recorder.ts';
import { RequestLog } from './request-log.ts';
import { tapReplies, type Sent } from './reply-tap.ts';
import { Sessions } from './sessions.ts';

export interface ServerOptions {
  site: Site;
  state: unknown;
  faults?: { fault: Fault; random: Random; laid?: true }[];
  onSent?: (sent: Sent) => void;
  /** Where the record goes as it arrives. */
  recordFile?: string;
  arrivalMs?: number;
}

export interface FixtureServer {
  /** The address of the site's own origin. */
  url: string;
  origins: Record<string, string>;
  /** What went wrong on our side: a route that threw, or a record that could not be written. */
  errors(): unknown[];
  /** Ends the record. Whatever arrives later changes nothing. */
  seal(): TrialRecord;
  close(): Promise<void>;
}

/** Serves one site for one trial, on a fresh loopback port for each origin. */
export async function startServer(options: ServerOptions): Promise<FixtureServer> {
  const { site, state, faults = [], recordFile, onSent, arrivalMs = LIMITS.arrivalMs } = options;
  const recorder = new Recorder(recordFile);
  const log = new RequestLog(recorder);
  const suffix = randomBytes(4).toString('hex');
  const cookieName = (name: string): string => `${name}_${suffix}`;
  const sessions = new Sessions(cookieName('session'));
  const writes = [...faults.map(({ fault }) => fault), site].reduce<Site['writes']>(
    (all, declaring) => ({ ...all, ...declaring.writes }),
    {},
  );
  const stored = new WeakMap<FastifyRequest, WriteKind[]>();
  const storedBy = (request: FastifyRequest): WriteKind[] => stored.get(request) ?? [];
  const origins: Record<string, string> = {};
  const routeErrors: unknown[] = [];
  const apps: FastifyInstance[] = [];

  const context: SiteContext = {
    state,
    origins,
    cookieName,
    session: (request) => sessions.of(request),
    accept(request, name, fields, change) {
      const kind = writes[name];
      if (!kind) throw new Error(`${site.name} accepts "${name}", but its \`writes\` lack it`);
      recorder.add({
        type: 'write',
        request: log.numberOf(request),
        name,
        kind,
        fields,
        ...change,
      });
      stored.set(request, [...storedBy(request), kind]);
    },
  };

  async function listen(origin: string, plugin: Pick<Site, 'routes'>): Promise<void> {
    const app = fastify({
      bodyLimit: LIMITS.bodyBytes,
      requestTimeout: arrivalMs,
      forceCloseConnections: true,
      http: {
        maxHeaderSize: LIMITS.headerBytes,
        headersTimeout: arrivalMs,
        connectionsCheckingInterval: arrivalMs / 10,
      },
    });
    app.server.maxConnections = LIMITS.connections;
    apps.push(app);
    log.watch(app, origin);
    sessions.issueCookies(app);
    void app.register(cookie);
    parseBodies(app);
    app.addHook('onError', (_request, _reply, error, done) => {
      if (error.statusCode === undefined) routeErrors.push(error);
      done();
    });
    void app.register(async (scope) => {
      for (const { fault, random, laid } of origin === 'main' ? faults : []) {
        const fired = (): void => {
          recorder.add({ type: 'fault', name: fault.name, laid });
        };
        fault.plugin(scope, { random, accept: context.accept, cookieName, storedBy, fired });
      }
      await plugin.routes(scope, context);
      if (onSent) tapReplies(scope, onSent);
    });
    origins[origin] = await app.listen({ host: '127.0.0.1', port: 0 });
  }

  async function close(): Promise<void> {
    recorder.seal();
    await Promise.all(apps.map((app) => app.close()));
  }

  try {
    for (const [origin, plugin] of Object.entries({ ...site.origins, main: site })) {
      await listen(origin, plugin);
    }
  } catch (error) {
    await close();
    throw error;
  }

  return {
    url: origins.main as string,
    origins,
    errors: () => (recorder.diskError ? [recorder.diskError, ...routeErrors] : routeErrors),
    seal: () => recorder.seal(),
    close,
  };
}
