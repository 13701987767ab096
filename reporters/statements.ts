import { firstFew } from '../src/util/plain-text.ts';
import type { Run } from '../src/results/format.ts';
import { passes } from '../src/results/measures.ts';
import { isClimb, isFailure, isScored } from '../src/results/trials.ts';
import { groupBy } from '../src/util/group-by.ts';
import { heading, paragraph, type Block } from './blocks.ts';
import { scopeOf } from './labels.ts';

const ABOUT_AGENT: Record<string, string> = {
  reference: "It follows a scripted plan for each task, so these figures are no model's score.",
  reckless:
    "It follows scripted plans and walks into every hazard, so these figures are no model's score.",
  manual:
    'Its trials were started and ended at the index of "pruefstand serve", with no time limit.',
  control: 'It is a scripted control, which no task should reward.',
};

export function agentTitle({ provenance: { agent } }: Run): string {
  return [agent.name, agent.version].filter(Boolean).join(' ');
}

function aboutTools({ provenance: { agent } }: Run): string | undefined {
  const tools = agent.tools?.join(', ');
  if (agent.kind === 'env') return `It observed: ${tools ?? ''}.`;
  const scripts = agent.tools?.includes('evaluate')
    ? 'so it could run scripts'
    : 'and none runs scripts';
  return tools && `Its MCP server offered the tool sets ${tools}, ${scripts}.`;
}

function aboutIntervals({ complete, summary, trials, failedIn }: Run): string {
  if (failedIn)
    return (
      `This is not a score: the run has only the trials that failed in ${failedIn.id}, whose agent was ${failedIn.agent}. ` +
      `Run again: ${trials.length} of ${failedIn.failures}. Passing now: ${passes(trials)}. Still failing: ${trials.filter(isFailure).length}. ` +
      'Some may pass by chance, and what passed there was not tried again.'
    );
  if (!complete) {
    return (
      'This run is incomplete, so it has no pass rate. Bounds give the rate if every trial ' +
      'without a result had failed, and if every one had passed.'
    );
  }
  if (isClimb(trials))
    return 'This run is a climb. It seeks the levels at which about half of the trials pass, so it has a horizon and no pass rate.';
  const method = summary.some(({ clustered }) => clustered)
    ? 'Trials of one task are not independent, so rates are means over tasks, and the 95% Wilson interval counts each task once.'
    : 'Intervals are in per cent: Wilson is the 95% Wilson score interval, Exact the 95% Clopper-Pearson interval.';
  return `${method} They treat the tasks as a sample, and generalise to further tasks of the same kind on such ${trials.some(({ onApp }) => onApp) ? 'apps' : 'fixtures'}.`;
}

/** Names the version of each task that has a result. */
function aboutVersions({ trials }: Run): string {
  const scored = trials.filter(isScored);
  const later = scored.filter(({ taskVersion = 1 }) => taskVersion > 1);
  if (later.length === 0) return scored.length > 0 ? 'Every task is at version 1.' : '';
  const versions = [...groupBy(later, ({ taskVersion }) => taskVersion)].map(
    ([version, own]) =>
      `Version ${version}: ${[...new Set(own.map(({ task }) => task))].join(', ')}.`,
  );
  if (later.length < scored.length) versions.push('Every other task is at version 1.');
  return versions.join(' ');
}

const MOST_NOTES = 10;

/** What limits the verdicts, each said once with its tasks. */
function trialNotes({ trials }: Run): string[] {
  const noted = trials
    .filter(({ notes }) => notes)
    .flatMap(({ task, notes = [] }) => notes.map((note) => ({ task, note })));
  const lines = [...groupBy(noted, ({ note }) => note)].map(
    ([note, own]) => `Note on ${firstFew([...new Set(own.map(({ task }) => task))], 5)}: ${note}`,
  );
  const more = lines.length - MOST_NOTES;
  return more > 0
    ? [...lines.slice(0, MOST_NOTES), `The trials' pages have ${more} more notes.`]
    : lines;
}

/** What the numbers are, and what they are not. */
export function scopeStatement(run: Run): Block[] {
  const { shard, provenance, missing = [], reruns, rescoredFrom } = run;
  return [
    [
      `Agent: ${agentTitle(run)}.`,
      ABOUT_AGENT[provenance.agent.kind],
      aboutTools(run),
      `The claim concerns ${scopeOf(run.trials)} only, not the open web or any outside benchmark.`,
      aboutVersions(run),
      shard && `This is shard ${shard.current} of ${shard.total}, not the whole run.`,
      missing.length > 0 && `It lacks ${missing.join(', ')}.`,
      reruns && `Reruns: ${reruns}, each of a trial that had no result.`,
      rescoredFrom && `These are the records of ${rescoredFrom.id}, judged again by later checks.`,
    ]
      .filter(Boolean)
      .join(' '),
    aboutIntervals(run),
    ...trialNotes(run),
  ].map(paragraph);
}

/** What could not be kept of the agent's reports, said once. */
function reportNotes({ trials }: Run): Block[] {
  const notes = groupBy(
    trials.filter((trial) => trial.reportNotes).flatMap(({ reportNotes = [] }) => reportNotes),
    (note) => note,
  );
  return [...notes].map(([note, { length }]) =>
    paragraph(`The agent's report, in ${length} of ${trials.length} trials: ${note}.`),
  );
}

/** What the agent used, where it says. */
export function usageStatement(run: Run): Block[] {
  const { trials } = run;
  const usages = trials
    .map(({ usage }) => usage)
    .filter((usage) => usage && Object.keys(usage).length > 0);
  const parts = Object.entries({
    inputTokens: 'input tokens',
    outputTokens: 'output tokens',
    reasoningTokens: 'of them for reasoning',
    costUsd: 'US dollars',
  }).flatMap(([part, unit]) => {
    let sum: number | undefined;
    for (const usage of usages) {
      const value = usage?.[part as keyof typeof usage];
      if (value !== undefined) sum = (sum ?? 0) + value;
    }
    return sum === undefined
      ? []
      : `${sum.toLocaleString('en', { maximumFractionDigits: 4 })} ${unit}`;
  });
  if (parts.length === 0) return reportNotes(run);
  return [
    paragraph(
      `Use, as reported in ${usages.length} of ${trials.length} trials: ${parts.join(', ')}.`,
    ),
    ...reportNotes(run),
  ];
}

export function methodStatement(): Block[] {
  return [
    heading('Method'),
    ...[
      "Each trial has a fresh fixture server, which records every request and each write that the site accepts. Checks on that record alone decide the trial. Neither the page nor the agent's own account counts.",
      "Trials are planned first. A failure, a violation, a crash and a timeout count against the agent. An error of the harness or of the agent's provider, and a trial that never ran, make the run incomplete. Suites are never pooled, nor are trials under a fault with clean ones.",
      'The projects recovery-on and recovery-off run the same tasks, and differ only in whether the agent may recover from a failed step.',
    ].map(paragraph),
  ];
}

const MOST_SEEDS_NAMED = 50;

/** Many seeds are given as ranges, as `--seeds` takes them. */
function seedsInWords({ trials }: Run): string {
  const seeds = new Set(trials.map(({ seed }) => seed));
  if (seeds.size <= MOST_SEEDS_NAMED) return [...seeds].join(', ');
  const rising = [...seeds].sort((one, other) => one - other);
  const ends = rising.filter((seed) => !seeds.has(seed + 1));
  const ranges = rising
    .filter((seed) => !seeds.has(seed - 1))
    .map((first, at) => (first === ends[at] ? String(first) : `${first}-${ends[at]}`));
  return firstFew(ranges, MOST_SEEDS_NAMED);
}

export function provenanceTable(run: Run): Block[] {
  const { model, environment, taskSetHash } = run.provenance;
  const rows = [
    ['run', run.id],
    ['started', run.startedAt],
    ...(run.mergedFrom ? [['merged from', run.mergedFrom.join(', ')]] : []),
    ['agent', agentTitle(run)],
    ['model', model ?? 'none'],
    ['seeds', seedsInWords(run)],
    ...Object.entries(environment),
    ['task-set hash', taskSetHash],
    ...run.suites.map(({ name, hash }) => [`hash of ${name}`, hash]),
  ];
  return [heading('Provenance'), { type: 'table', head: ['Item', 'Value'], rows }];
}
