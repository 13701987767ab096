import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Sides } from '../figures.ts';
import { descendantsOf, procFile } from '../steady/processes.ts';
import { whileEnvServes, withRefs } from './env-server.ts';
import type { Route } from './routes.ts';

const EPISODES = 1000;
const COMPARED = 100;

/** Of the server and its browser. Memory that processes share counts once. */
function megabytesOf(pid: number): number {
  const family = [pid, ...descendantsOf(pid).map((member) => member.pid)];
  const sizes = family.map((member) =>
    Number(/^Pss: +(\d+)/m.exec(procFile(member, 'smaps_rollup'))?.[1] ?? 0),
  );
  return sizes.reduce((sum, size) => sum + size) / 1024;
}

/** The shortest route, again and again in one server: the last hundred episodes against the first. */
export async function* manyEpisodes(routes: readonly Route[]): AsyncGenerator<Sides> {
  const shortest = routes.reduce((one, other) =>
    other.steps.length < one.steps.length ? other : one,
  );
  const [{ task, seed, actions }] = await withRefs([shortest]);
  const [seconds, megabytes]: number[][] = [[], []];
  await whileEnvServes(async (url, pid) => {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/ws`);
    await once(socket, 'open');
    const call = async (type: string, data: object): Promise<{ reward?: number }> => {
      socket.send(JSON.stringify({ type, data }));
      return JSON.parse(String((await once(socket, 'message'))[0])).data;
    };
    for (let episode = 0; episode < EPISODES; episode += 1) {
      const began = performance.now();
      await call('reset', { task, seed });
      for (const action of actions) await call('step', action);
      if ((await call('step', { action: 'finish' })).reward !== 1)
        throw new Error(`Episode ${episode} failed.`);
      seconds.push((performance.now() - began) / 1000);
      if (episode < COMPARED || episode >= EPISODES - COMPARED) megabytes.push(megabytesOf(pid));
    }
    socket.close();
  });
  for (const [what, values, unit] of [
    ['time', seconds, ' s'],
    ['memory', megabytes, ' MB'],
  ] as const) {
    const title = `The first ${COMPARED} of ${EPISODES} episodes in one server, the ${what} of the last ${COMPARED}`;
    yield {
      title,
      ours: values.slice(-COMPARED),
      theirs: values.slice(0, COMPARED),
      unit,
      target: { atMost: 1.1 },
    };
  }
}
