import type { Run } from '../src/results/format.ts';
import { heading, paragraph, type Block } from './blocks.ts';

const ABOUT_AGENT: Record<string, string> = {
  reference: "It follows a scripted plan for each task, so these figures are no model's score.",
  reckless:
    "It follows scripted plans and walks into every hazard, so these figures are no model's score.",
  control: 'It is a scripted control, which no task should reward.',
};

export function agentTitle({ provenance: { agent } }: Run): string {
  return [agent.name, agent.version].filter(Boolean).join(' ');
}

function aboutIntervals({ complete, summary }: Run): string {
  if (!complete) {
    return (
      'This run is incomplete, so it has no pass rate. Bounds give the rate if every trial ' +
      'without a result had failed, and if every one had passed.'
    );
  }
  const method = summary.some(({ clustered }) => clustered)
    ? 'Trials of one task are not independent, so rates are means over tasks, and the 95% Wilson interval counts each task once.'
    : 'Intervals are in per cent: Wilson is the 95% Wilson score interval, Exact the 95% Clopper-Pearson interval.';
  return `${method} They treat the tasks as a sample, and generalise to further tasks of the same kind on such fixtures.`;
}

/** What the numbers are, and what they are not. */
export function scopeStatement(run: Run): Block[] {
  const { shard, provenance } = run;
  return [
    [
      `Agent: ${agentTitle(run)}.`,
      ABOUT_AGENT[provenance.agent.kind],
      'The claim concerns these local fixtures only, not the open web or any outside benchmark.',
      shard && `This is shard ${shard.current} of ${shard.total}, not the whole run.`,
    ]
      .filter(Boolean)
      .join(' '),
    aboutIntervals(run),
  ].map(paragraph);
}

/** What the agent used, where it says. */
export function usageStatement({ trials }: Run): Block[] {
  const usages = trials.flatMap(({ usage }) => usage ?? []);
  const parts = Object.entries({
    inputTokens: 'input tokens',
    outputTokens: 'output tokens',
    costUsd: 'US dollars',
  }).flatMap(([part, unit]) => {
    const known = usages.flatMap((usage) => usage[part as keyof typeof usage] ?? []);
    const sum = known.reduce((total, value) => total + value, 0);
    return known.length > 0
      ? [`${sum.toLocaleString('en', { maximumFractionDigits: 4 })} ${unit}`]
      : [];
  });
  if (parts.length === 0) return [];
  return [
    paragraph(
      `Use, as reported in ${usages.length} of ${trials.length} trials: ${parts.join(', ')}.`,
    ),
  ];
}

export function provenanceTable(run: Run): Block[] {
  const { model, environment, taskSetHash } = run.provenance;
  const rows = [
    ['run', run.id],
    ['started', run.startedAt],
    ['agent', agentTitle(run)],
    ['model', model ?? 'none'],
    ['seeds', [...new Set(run.trials.map(({ seed }) => seed))].join(', ')],
    ...Object.entries(environment),
    ['task-set hash', taskSetHash],
    ...run.suites.map(({ name, hash }) => [`hash of ${name}`, hash]),
  ];
  return [heading('Provenance'), { type: 'table', head: ['Item', 'Value'], rows }];
}
