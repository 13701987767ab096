import type { Fault } from '../src/task/fault.ts';
import type { TaskInstance } from '../src/task/instantiate.ts';
import { seededRandom } from '../src/task/random.ts';
import { isProxySite } from '../src/task/proxy-site.ts';
import type { FixtureServer, ServerOptions } from './server.ts';

export interface TaskServer extends FixtureServer {
  startUrl: string;
}

export interface ServeOptions extends Pick<ServerOptions, 'recordFile' | 'onSent'> {
  /** Takes the task's own fault off. */
  faultless?: boolean;
  /** Faults on top of the task's own. */
  injected?: readonly Fault[];
}

/** Starts a task's sites and faults, for one trial. */
export async function serveTask(
  task: TaskInstance,
  { faultless = false, injected = [], recordFile, onSent }: ServeOptions = {},
): Promise<TaskServer> {
  const { id, seed, definition, sites } = task;
  const { fault: own, start } = definition;
  const faults: ServerOptions['faults'] = [];
  if (own && !faultless) faults.push({ fault: own, random: seededRandom(id, seed, 'fault') });
  for (const fault of injected)
    faults.push({ fault, random: seededRandom(id, seed, fault.name), isInjected: true });
  // Loaded here, since the runner's own process needs no Fastify.
  const { startServer } = await import('./server.ts');
  const { siteBackend } = await import('./backends/site-backend.ts');
  const hasApps = sites.some(({ site }) => isProxySite(site));
  const apps = hasApps
    ? await (await import('./backends/proxy/task-apps.ts')).openApps(task)
    : undefined;
  try {
    const backends = sites.map(
      ({ site, state }) => apps?.backendOf(site) ?? siteBackend(site, state),
    );
    const server = await startServer({ backends, faults, recordFile, onSent });
    return {
      ...server,
      startUrl: server.url + (start ?? apps?.home ?? '/'),
      errors: () => [...(apps?.errors() ?? []), ...server.errors()],
      async close() {
        await server.close().finally(() => apps?.close());
      },
    };
  } catch (error) {
    await apps?.close();
    throw error;
  }
}
