import type { Run } from '../src/results/format.ts';
import { isScored } from '../src/results/trials.ts';
import { findTasks, loadTask } from '../src/task/catalog.ts';
import { BUILT_IN_TASKS } from '../src/task/suites.ts';
import { versionsOf, type Versions } from '../src/task/versions.ts';
import { firstFew } from '../src/util/plain-text.ts';
import { FIGURE_NAMES, GENERATED, pagesIn, type Page } from './figures.ts';
import { readPublished, type Published } from './published.ts';

type Cited = 'reference' | 'idle';

/** What the project says of itself: passes by agent, suite and project. */
const CLAIMS: Record<Cited, Record<string, number>> = {
  reference: {
    'ablation recovery-on': 36,
    'ablation recovery-off': 27,
    'german recovery-on': 83,
    'german recovery-off': 83,
  },
  idle: { 'ablation recovery-on': 0, 'german recovery-on': 0 },
};

/** A count over a suite's size, or over that of both. */
const TYPED_FIGURE = /\b\d+(?:\/| of | out of )(?:36|83|119)\b/;

function claimProblems({ trials, summary }: Run, claim: string, claimed: number): string[] {
  const [suite, project] = claim.split(' ');
  const inClaim = (row: { suite: string; project: string; fault: string | null }): boolean =>
    row.suite === suite && row.project === project && row.fault === null;
  const own = trials.filter(inClaim);
  const tasks = findTasks(BUILT_IN_TASKS)
    .filter((task) => task.suite === suite)
    .map(({ id }) => id);
  if (String(own.map(({ task }) => task).sort()) !== String(tasks.sort()))
    return [`does not have each task once in ${claim}`];
  const passed = own.filter(({ outcome }) => outcome === 'passed').length;
  if (passed !== claimed) return [`passes ${passed}/${own.length} in ${claim}, and not ${claimed}`];
  const total = summary.find((row) => inClaim(row) && row.category === null);
  return total?.passed === passed && total.total === own.length
    ? []
    : [`has a summary that its trials do not bear out in ${claim}`];
}

/** A figure holds for as long as every task in it has the versions by which it was played and judged. */
function outdatedTasks({ trials }: Run, today: ReadonlyMap<string, Versions>): string[] {
  const outdated = trials.filter(
    ({ task, taskVersion = 1, scoringVersion = 1 }) =>
      taskVersion !== today.get(task)?.taskVersion ||
      scoringVersion !== today.get(task)?.scoringVersion,
  );
  return [...new Set(outdated.map(({ task }) => task))];
}

function runProblems(name: Cited, run: Run, today: ReadonlyMap<string, Versions>): string[] {
  const outdated = outdatedTasks(run, today);
  const isComplete = run.complete && run.trials.every(isScored);
  const problems = [
    run.provenance.agent.name !== name && `is by the agent "${run.provenance.agent.name}"`,
    !isComplete && 'is incomplete',
    run.rescoredFrom !== undefined && 'was rescored, and not played on this task set',
    outdated.length > 0 && `is of another version of ${firstFew(outdated, 5)}`,
    ...Object.entries(CLAIMS[name]).flatMap(([claim, passed]) => claimProblems(run, claim, passed)),
  ];
  return problems.flatMap((problem) => (problem ? `The ${name} run ${problem}.` : []));
}

function pageProblems({ file, text, generated }: Page): string[] {
  const typed = text
    .replace(GENERATED, (block) => block.replace(/[^\n]/g, ''))
    .split('\n')
    .flatMap((line, at) =>
      TYPED_FIGURE.test(line) ? `${file}:${at + 1} has a typed figure: ${line.trim()}` : [],
    );
  return text === generated ? typed : [`${file} has figures that differ from the run's.`, ...typed];
}

/** Why the project's published results may not be cited. `fresh` runs must bear them out too. */
export async function citationProblems(
  root: string,
  fresh: readonly Run[] = [],
): Promise<string[]> {
  const published: Published = readPublished(root);
  const pages = await pagesIn(root, published);
  const shown = pages.flatMap(({ text }) =>
    [...text.matchAll(GENERATED)].map(([, , name]) => name),
  );
  const names = Object.keys(CLAIMS) as Cited[];
  const today = new Map<string, Versions>();
  for (const entry of findTasks(BUILT_IN_TASKS))
    today.set(entry.id, versionsOf(await loadTask(entry), null));
  return [
    ...names.flatMap((name) => runProblems(name, published[name], today)),
    ...fresh.flatMap((run) =>
      runProblems(run.provenance.agent.name === 'idle' ? 'idle' : 'reference', run, today),
    ),
    ...pages.flatMap(pageProblems),
    ...FIGURE_NAMES.filter((name) => !shown.includes(name)).map(
      (name) => `No page shows the figures "${name}".`,
    ),
  ];
}
