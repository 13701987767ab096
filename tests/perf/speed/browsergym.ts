import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Sides } from '../figures.ts';
import { figuresIn, requireStatus, timed, type Timed } from '../programs.ts';
import { ourTrialSeconds } from './ours.ts';
import type { Route } from './routes.ts';
import { whileServed } from './served.ts';

const fileOf = (name: string): string =>
  fileURLToPath(new URL(`browsergym/${name}`, import.meta.url));

const MODES = [
  { mode: 'defaults', title: 'BrowserGym with its defaults, a trial', timesFaster: 8 },
  {
    mode: 'no-waits',
    title: 'BrowserGym without sleeps and slow motion, a trial',
    timesFaster: 2.5,
  },
];

export function playInBrowserGym(routes: readonly Route[], mode: string): Promise<Timed> {
  execFileSync('bash', [fileOf('install.sh')], { stdio: ['ignore', 2, 2] });
  return whileServed(routes, async (env) =>
    requireStatus(await timed(fileOf('.venv/bin/python'), [fileOf('play.py'), mode], env), 0),
  );
}

/** One trial a task. Neither side's start-up counts. */
export async function* againstBrowserGym(routes: readonly Route[]): AsyncGenerator<Sides> {
  const isPaired = ({ seed }: Route): boolean => seed === 1;
  const paired = routes.filter(isPaired);
  // Our first trial has no time of its own, so seed 0 runs as well.
  const played = routes.filter(({ seed }) => seed <= 1);
  for (const { mode, title, timesFaster } of MODES) {
    const seconds = await ourTrialSeconds(played, ['--screenshots']);
    const ours = seconds.filter((_, at) => isPaired(played[at + 1]));
    const theirs = figuresIn(await playInBrowserGym(paired, mode), 'seconds');
    yield { title, ours, theirs, target: { timesFaster } };
  }
}
