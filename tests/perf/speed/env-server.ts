import { setTimeout as pause } from 'node:timers/promises';
import { openEnv } from '../../../src/env/index.ts';
import { byRefs, EnvPlayer } from '../../self/support/env-player.ts';
import { pruefstand, requireStatus } from '../programs.ts';
import type { Route } from './routes.ts';

export interface EnvRoute {
  task: string;
  seed: number;
  actions: object[];
}

/** Each route's steps as actions by ref. The same actions in a fresh context meet the same refs. */
export async function withRefs(routes: readonly Route[]): Promise<EnvRoute[]> {
  const env = await openEnv();
  const recorded: EnvRoute[] = [];
  for (const { id: task, seed, instance } of routes) {
    const actions: object[] = [];
    const step = (action: object): Promise<unknown> => (actions.push(action), env.step(action));
    await new EnvPlayer({ step }, await env.reset({ task, seed })).follow(instance(), byRefs);
    recorded.push({ task, seed, actions: actions.slice(0, -1) });
  }
  await env.close();
  return recorded;
}

export async function whileEnvServes<Result>(
  work: (url: string, pid: number) => Promise<Result>,
): Promise<Result> {
  const server = pruefstand(['env', '--observe', 'snapshot,screenshot']);
  const urlOf = (): string | undefined =>
    server.lines.find(({ text }) => text.startsWith('http'))?.text;
  try {
    while (!urlOf() && server.child.exitCode === null) await pause(50);
    return await work(urlOf(), server.child.pid);
  } finally {
    server.child.kill('SIGINT');
    requireStatus(await server, 0);
  }
}
