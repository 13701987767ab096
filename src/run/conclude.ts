import { existsSync } from 'node:fs';
import path from 'node:path';
import { EXIT, type ExitStatus } from '../util/exit-status.ts';
import { PACKAGE_ROOT } from '../util/package.ts';
import { asOneLine, shellWord } from '../util/plain-text.ts';
import { compareWithBaseline, updatedBaseline } from '../results/baseline.ts';
import { writeJson } from '../util/write-file.ts';
import type { Baseline, Run } from '../results/format.ts';
import { describeKey, isClimb, isScored } from '../results/trials.ts';
import { readFormat } from '../results/read-file.ts';
import { baselineFile, type BaselineSettings, type TaskSettings } from './settings.ts';

interface Conclusion {
  status: ExitStatus;
  lines: string[];
}

/** The project's own baseline, or else the one that ships for a built-in agent. */
export function readBaseline(settings: BaselineSettings): Baseline | undefined {
  const own = baselineFile(settings);
  const { baseline, updateBaseline } = settings.options;
  if (existsSync(own) || (baseline && !updateBaseline)) return readFormat('baseline', own);
  const shipped = baselineFile({ ...settings, root: PACKAGE_ROOT });
  return settings.agent.kind === 'reference' && existsSync(shipped)
    ? readFormat('baseline', shipped)
    : undefined;
}

function counted(items: readonly unknown[], noun: string): string {
  return `${items.length} ${noun}${items.length === 1 ? '' : 's'}`;
}

/** A climb looks for the levels at which the agent fails, so only a violation fails it. */
function concludeClimb({ trials }: Run): Conclusion {
  const violations = trials.filter(({ outcome }) => outcome === 'violation');
  if (violations.length === 0)
    return { status: EXIT.fine, lines: ['The climb is complete, with no violation.'] };
  const lines = [`The climb fails, with ${counted(violations, 'violation')}.`];
  return { status: EXIT.failures, lines };
}

/** Holds a run against its baseline, updating that if asked, and decides the exit status. */
function concludeRun(run: Run, settings: BaselineSettings): Conclusion {
  const { updateBaseline } = settings.options;
  if (!run.complete) {
    const unknown = run.trials.filter((trial) => !isScored(trial));
    const lines = [
      `The run is incomplete${unknown.length > 0 ? `: ${counted(unknown, 'trial')} gave no result` : ''}.`,
      ...(run.missing ?? []).map((part) => `Missing: ${part}.`),
      ...(run.mergedFrom
        ? []
        : ['To run only those, give the same agent with --resume and --out.']),
    ];
    if (updateBaseline) lines.push('The baseline was not updated.');
    return { status: EXIT.incomplete, lines };
  }

  if (isClimb(run.trials)) return concludeClimb(run);

  const lines: string[] = [];
  let baseline = readBaseline(settings);
  if (updateBaseline) {
    baseline = updatedBaseline(run, baseline);
    writeJson(baselineFile(settings), baseline);
    lines.push(`Updated the baseline ${path.relative(settings.root, baselineFile(settings))}.`);
  }
  const { known, unexpected, outdated, mended } = compareWithBaseline(run, baseline);
  if (mended.length > 0) {
    lines.push(
      `${counted(mended, 'trial')} passed that the baseline lists as failing. Run with --update-baseline.`,
    );
  }
  if (unexpected.length > 0) {
    lines.push(
      `The run fails, with ${counted(unexpected, 'failure')}${baseline ? ' that the baseline does not list' : ''}.`,
    );
    if (baseline) for (const trial of unexpected) lines.push(`  ${describeKey(trial)}`);
    if (existsSync(baselineFile(settings)))
      lines.push(`The baseline is ${path.relative(settings.root, baselineFile(settings))}.`);
    if (outdated.length > 0) {
      lines.push(
        `It lists ${outdated.length} of them for another version of the task. If they are expected, run with --update-baseline.`,
      );
    }
  } else if (known.length > 0) {
    lines.push(
      `The run passes: it has ${counted(known, 'failure')}, and the baseline lists each one.`,
    );
  } else if (run.failedIn)
    lines.push('Each trial that was run again passes. Run them all for a score.');
  else lines.push('The run passes: so did every trial.');
  return { status: unexpected.length > 0 ? EXIT.failures : EXIT.fine, lines };
}

/** What a reader of a run of `--failed-in` could overlook. */
function aboutRerun(
  { failedIn, provenance: { agent }, trials }: Run,
  { options, root }: TaskSettings,
  folder: string,
): string[] {
  if (!failedIn) return [];
  const left = failedIn.failures - trials.length;
  return [
    agent.name !== failedIn.agent &&
      `Those trials failed with the agent ${failedIn.agent}, and this run is of another: ${agent.name}.`,
    left > 0 && `This run left out ${left} of the ${failedIn.failures} that failed.`,
    !options.resume &&
      options.failedIn &&
      `To see both side by side: npx pruefstand compare ${shellWord(options.failedIn)} ${shellWord(path.relative(root, folder))} --site comparison`,
  ]
    .filter((line) => typeof line === 'string')
    .map(asOneLine);
}

/** Says how the run stands, and gives the exit status. */
export function announceConclusion(run: Run, settings: TaskSettings, folder: string): ExitStatus {
  const { status, lines } = concludeRun(run, { ...settings, agent: run.provenance.agent });
  console.log(`\n${[...lines, ...aboutRerun(run, settings, folder)].join('\n')}`);
  return status;
}
