import { randomBytes } from 'node:crypto';
import fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import { ANSWER } from '../src/oracle/answer.ts';
import type { Fields, TrialRecord, WriteKind } from '../src/oracle/record.ts';
import type { Fault } from '../src/task/fault.ts';
import { originName, writeName } from '../src/task/qualified-names.ts';
import type { Random } from '../src/task/random.ts';
import type { Backend, BackendContext } from './backends/backend.ts';
import { LIMITS, type Limits } from './limits.ts';
import { Recorder } from './recorder.ts';
import { RequestLog } from './request-log.ts';
import { tapReplies, type Sent } from './reply-tap.ts';

export interface ServerOptions {
  /** One for each site. The trial begins on the first. */
  backends: readonly Backend[];
  faults?: { fault: Fault; random: Random; isInjected?: true }[];
  onSent?: (sent: Sent) => void;
  /** Where the record goes as it arrives. */
  recordFile?: string;
  arrivalMs?: number;
}

export interface FixtureServer {
  /** The address of the first site's main origin. */
  url: string;
  /** The address of each origin, by its name in the record. */
  origins: Readonly<Record<string, string>>;
  /** What went wrong on our side: a route that threw, or a record that could not be written. */
  errors(): unknown[];
  /** Says in the record, once, what it cannot judge. */
  note(text: string): void;
  /** Puts the answer of the agent's report into the record. */
  acceptAnswer(fields: Fields): void;
  /** Waits for writes that have arrived and are still undecided. */
  settle(): Promise<void>;
  /** Ends the record. Whatever arrives later changes nothing. */
  seal(): TrialRecord;
  close(): Promise<void>;
}

const MOST_NOTES = 20;

function limitedApp(limits: Limits, arrivalMs = limits.arrivalMs): FastifyInstance {
  const app = fastify({
    bodyLimit: limits.bodyBytes,
    requestTimeout: arrivalMs,
    forceCloseConnections: true,
    http: {
      maxHeaderSize: limits.headerBytes,
      headersTimeout: arrivalMs,
      connectionsCheckingInterval: arrivalMs / 10,
    },
  });
  app.server.maxConnections = limits.connections;
  return app;
}

/** Serves one trial's sites into one record, on a fresh loopback port for each origin. */
export async function startServer(options: ServerOptions): Promise<FixtureServer> {
  const { backends, faults = [], recordFile, onSent, arrivalMs } = options;
  const recorder = new Recorder(recordFile);
  const log = new RequestLog(recorder, backends.find(({ limits }) => limits)?.limits);
  const stored = new WeakMap<FastifyRequest, WriteKind[]>();
  const storedBy = (request: FastifyRequest): WriteKind[] => stored.get(request) ?? [];
  const markStored = (request: FastifyRequest, kind: WriteKind): void =>
    void stored.set(request, [...storedBy(request), kind]);
  const origins: Record<string, string> = {};
  /** By site: its own origins by their names, and each site's main origin by that site's name. */
  const addresses = new Map<string, Record<string, string>>(backends.map(({ name }) => [name, {}]));
  const routeErrors: unknown[] = [];
  const apps: FastifyInstance[] = [];
  const notes = new Set<string>();

  function note(text: string): void {
    if (notes.has(text) || notes.size >= MOST_NOTES) return;
    notes.add(text);
    recorder.add({ type: 'note', text });
  }

  function contextFor({ name: site, writes: own }: Backend): BackendContext {
    const suffix = randomBytes(4).toString('hex');
    const writes = new Map(
      [...faults.map(({ fault }) => fault.writes ?? {}), own].flatMap((all) => Object.entries(all)),
    );
    return {
      origins: addresses.get(site) ?? {},
      cookieName: (name) => `${name}_${suffix}`,
      note,
      markStored,
      accept(request, write, fields, change) {
        const kind = writes.get(write);
        if (!kind) throw new Error(`${site} accepts "${write}", but its \`writes\` lack it`);
        const [number, name] = [log.numberOf(request), writeName(backends, site, write)];
        recorder.add({ type: 'write', request: number, site, name, kind, fields, ...change });
        markStored(request, kind);
      },
    };
  }

  async function listen(backend: Backend, ownName: string, context: BackendContext): Promise<void> {
    const origin = originName(backends, backend.name, ownName);
    const app = limitedApp(backend.limits ?? LIMITS, arrivalMs);
    apps.push(app);
    log.watch(app, origin, backend.maskQuery);
    backend.prepare(app, context);
    app.addHook('onError', (_request, _reply, error, done) => {
      if (error.statusCode === undefined) routeErrors.push(error);
      done();
    });
    void app.register(async (scope) => {
      for (const { fault, random, isInjected } of faults) {
        if ((fault.origin ?? 'main') !== origin) continue;
        const fired = (): void =>
          recorder.add({ type: 'fault', name: fault.name, laid: isInjected });
        fault.plugin(scope, { ...context, random, storedBy, fired, isApp: backend.isApp });
      }
      await backend.route(scope, ownName, context);
      if (onSent) tapReplies(scope, onSent);
    });

    const address = (origins[origin] = await app.listen({ host: '127.0.0.1', port: 0 }));
    for (const [site, known] of addresses) {
      if (site === backend.name) known[ownName] = address;
      else if (ownName === 'main') known[backend.name] ??= address;
    }
  }

  async function close(): Promise<void> {
    recorder.seal();
    await Promise.all(apps.map((app) => app.close()));
  }

  try {
    // The first site starts last, so that it knows every other address while it adds its routes.
    for (const backend of backends.toReversed()) {
      const context = contextFor(backend);
      for (const origin of backend.origins) await listen(backend, origin, context);
    }
  } catch (error) {
    await close();
    throw error;
  }

  return {
    url: origins.main as string,
    origins,
    errors: () => (recorder.diskError ? [recorder.diskError, ...routeErrors] : routeErrors),
    note,
    acceptAnswer: (fields) =>
      recorder.add({
        type: 'write',
        request: log.nextNumber(),
        name: ANSWER,
        kind: 'commit',
        fields,
      }),
    async settle() {
      for (const backend of backends) await backend.settle?.();
    },
    seal: () => recorder.seal(),
    close,
  };
}
