import { fileURLToPath } from 'node:url';
import { playwrightCli } from '../../../src/playwright/workarounds/package-files.ts';
import type { Sides } from '../figures.ts';
import { requireStatus, timed } from '../programs.ts';
import { ourRun } from './ours.ts';
import type { Route } from './routes.ts';
import { whileServed } from './served.ts';

const CONFIG = fileURLToPath(new URL('plain/playwright.config.js', import.meta.url));
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 6);
const WORKERS = ['--workers', '2'];

async function plainSeconds(routes: readonly Route[], screenshots: boolean): Promise<number> {
  const args = [playwrightCli(), 'test', '--config', CONFIG, ...WORKERS];
  const ended = await whileServed(routes, async (env) => {
    const more = { BENCH_SCREENSHOTS: screenshots ? '1' : '' };
    return requireStatus(await timed(process.execPath, args, { ...env, ...more }), 0);
  });
  return ended.seconds;
}

/** Whole runs, from the start of the command to its exit. */
export async function* againstPlainPlaywright(routes: readonly Route[]): AsyncGenerator<Sides> {
  for (const screenshots of [false, true]) {
    const [ours, theirs]: number[][] = [[], []];
    const flags = screenshots ? [...WORKERS, '--screenshots'] : WORKERS;
    for (let round = 0; round < ROUNDS; round += 1) {
      const sides = [
        async () => ours.push((await ourRun(routes, flags)).seconds),
        async () => theirs.push(await plainSeconds(routes, screenshots)),
      ];
      for (const side of round % 2 ? sides.toReversed() : sides) await side();
    }
    const title = `Plain Playwright Test, a run of ${routes.length} trials${screenshots ? ', with screenshots' : ''}`;
    yield { title, ours, theirs, target: { atMost: 1.2 } };
  }
}
