import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../../../src/util/group-by.ts';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import type { Sides } from '../figures.ts';
import { figuresIn, requireStatus, timed, WORK, type Timed } from '../programs.ts';
import { playInBrowserGym } from './browsergym.ts';
import { whileEnvServes, withRefs } from './env-server.ts';
import type { Route } from './routes.ts';

const inTests = (file: string): string => path.join(PACKAGE_ROOT, 'tests', file);

async function playInOurEnv(routes: readonly Route[]): Promise<Timed> {
  const file = path.join(WORK, 'actions.json');
  writeFileSync(file, JSON.stringify(await withRefs(routes)));
  const python = inTests('clients/.venv/bin/python');
  return whileEnvServes(async (url) =>
    requireStatus(await timed(python, [inTests('perf/speed/play_env.py'), url, file]), 0),
  );
}

/** The sides take turns, a seed at a time. A pair is one route's mean step, or its reset. */
export async function* envAgainstBrowserGym(routes: readonly Route[]): AsyncGenerator<Sides> {
  execFileSync('bash', [inTests('clients/install.sh')], { stdio: ['ignore', 2, 2] });
  const [ours, theirs]: Timed[][] = [[], []];
  for (const own of groupBy(routes, ({ seed }) => seed).values()) {
    ours.push(await playInOurEnv(own));
    theirs.push(await playInBrowserGym(own, 'no-waits'));
  }
  for (const [word, timesFaster] of Object.entries({ step: 3, reset: 4 })) {
    const [own, other] = [ours, theirs].map((runs) => runs.flatMap((run) => figuresIn(run, word)));
    yield {
      title: `BrowserGym without sleeps, a ${word}`,
      ours: own,
      theirs: other,
      target: { timesFaster },
    };
  }
}
