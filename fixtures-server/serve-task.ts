import type { Fault } from '../src/task/fault.ts';
import type { TaskInstance } from '../src/task/instantiate.ts';
import { seededRandom } from '../src/task/random.ts';
import type { FixtureServer, ServerOptions } from './server.ts';

export interface TaskServer extends FixtureServer {
  startUrl: string;
}

export interface ServeOptions extends Pick<ServerOptions, 'recordFile' | 'onSent'> {
  /** Takes the task's own fault off. */
  faultless?: boolean;
  /** A fault to wear on top of the task's own. */
  laid?: Fault;
}

export async function serveTask(
  { id, seed, definition, state }: TaskInstance,
  { faultless = false, laid, ...options }: ServeOptions = {},
): Promise<TaskServer> {
  const { site, fault, start = '/' } = definition;
  const faults: ServerOptions['faults'] = [];
  if (fault && !faultless) faults.push({ fault, random: seededRandom(id, seed, 'fault') });
  if (laid) faults.push({ fault: laid, random: seededRandom(id, seed, laid.name), laid: true });
  // Loaded here, since the runner's own process needs no Fastify.
  const { startServer } = await import('./server.ts');
  const server = await startServer({ site, state, faults, ...options });
  return { ...server, startUrl: server.url + start };
}
