import { fileURLToPath } from 'node:url';
import type { Sides } from '../figures.ts';
import { requireStatus, timed } from '../programs.ts';
import { ourTrialSeconds } from './ours.ts';
import type { Route } from './routes.ts';
import { whileServed } from './served.ts';

const LAUNCH = fileURLToPath(new URL('plain/launch.js', import.meta.url));
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);

/** Each trial of such an agent fails, so its time holds all that a failure costs. */
export async function* againstLaunching(routes: readonly Route[]): AsyncGenerator<Sides> {
  const [ours, theirs]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    ours.push(...(await ourTrialSeconds(routes, ['--agent-command', 'true'], 'failed')));
    const { lines } = await whileServed(
      routes,
      async (env) => requireStatus(await timed(process.execPath, [LAUNCH], env), 0),
      { mustPass: false },
    );
    theirs.push(...lines.slice(1).map(({ text }) => Number(text)));
  }
  const title = 'Launching a browser and opening the start page, a trial of the command `true`';
  yield { title, ours, theirs, target: { atMost: 1.3 } };
}
