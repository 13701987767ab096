import type { TaskInstance } from '../src/task/instantiate.ts';
import { seededRandom } from '../src/task/random.ts';
import { startServer, type FixtureServer } from './server.ts';

export interface TaskServer extends FixtureServer {
  startUrl: string;
}

/** Serves a task's site, wearing the task's own fault unless that is taken off. */
export async function serveTask(
  { id, seed, definition, state }: TaskInstance,
  { faultless = false, recordFile }: { faultless?: boolean; recordFile?: string } = {},
): Promise<TaskServer> {
  const { site, fault, start = '/' } = definition;
  const worn = fault && !faultless ? { fault, random: seededRandom(id, seed, 'fault') } : undefined;
  const server = await startServer({ site, state, fault: worn, recordFile });
  return { ...server, startUrl: server.url + start };
}
