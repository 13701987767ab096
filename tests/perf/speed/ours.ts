import { newFolder, pruefstand, requireStatus, resultsIn, trialEnds } from '../programs.ts';
import type { Timed } from '../programs.ts';
import type { Route } from './routes.ts';

/** One whole `pruefstand run` of these routes' trials, each of which must end as expected. */
export async function ourRun(
  routes: readonly Route[],
  flags: string[],
  expected = 'passed',
): Promise<Timed> {
  const out = newFolder();
  const listOf = (part: 'id' | 'seed'): string => [...new Set(routes.map((r) => r[part]))].join();
  const trials = ['--task', listOf('id'), '--seeds', listOf('seed'), '--project', 'recovery-on'];
  const ended = requireStatus(await pruefstand(['run', ...trials, '--out', out, ...flags]), 0, 1);
  const fine = resultsIn(out).trials.filter(({ outcome }) => outcome === expected);
  if (fine.length !== routes.length) throw new Error(`Not each of our trials ${expected}.`);
  return ended;
}

/**
 * From the end of one trial to the end of the next, on one worker, so that nothing between them is
 * left out. The first route has no such time, and the result begins with the second.
 */
export async function ourTrialSeconds(
  routes: readonly Route[],
  flags: string[],
  expected?: string,
): Promise<number[]> {
  const ends = trialEnds(await ourRun(routes, ['--workers', '1', ...flags], expected));
  return ends.slice(1).map(({ at }, before) => at - ends[before].at);
}
