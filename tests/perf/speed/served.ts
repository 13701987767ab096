import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { serveTask, type TaskServer } from '../../../fixtures-server/serve-task.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { requireBrowser } from '../../../src/browser/find.ts';
import { WORK } from '../programs.ts';
import type { Route } from './routes.ts';

function withPatterns(_key: string, value: unknown): unknown {
  return value instanceof RegExp ? { source: value.source, flags: value.flags } : value;
}

/**
 * Starts a server for each route before the other side's clock does, and judges their records after
 * it has stopped. So that side pays for neither, and cannot be fast by leaving work undone.
 */
export async function whileServed<Result>(
  routes: readonly Route[],
  play: (env: NodeJS.ProcessEnv) => Promise<Result>,
  { mustPass = true } = {},
): Promise<Result> {
  const tasks = routes.map((route) => route.instance());
  const servers: TaskServer[] = [];
  for (const task of tasks) servers.push(await serveTask(task));
  try {
    const file = path.join(WORK, 'routes.json');
    const served = routes.map((route, at) => ({ ...route, startUrl: servers[at].startUrl }));
    writeFileSync(file, JSON.stringify(served, withPatterns));
    const { executablePath } = requireBrowser(process.env.PRUEFSTAND_BROWSER);
    const result = await play({ BENCH_ROUTES: file, BENCH_BROWSER: executablePath });
    for (const [at, { id, checks }] of mustPass ? tasks.entries() : []) {
      const failed = judge(checks, servers[at].seal()).find(({ passed }) => !passed);
      if (failed) throw new Error(`The other side failed ${id}: ${JSON.stringify(failed)}`);
    }
    return result;
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}
