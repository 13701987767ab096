import path from 'node:path';
import { z } from 'zod';
import { auditSchema, type Audit } from '../src/audit/format.ts';
import { describeIssues, PruefstandError } from '../src/util/errors.ts';
import { readJsonFile } from '../src/util/read-file.ts';
import { writeWhole } from '../src/util/write-file.ts';
import { runSchema, type Run } from '../src/results/format.ts';
import { readChecked } from '../src/results/read-checked.ts';
import { readFormat } from '../src/results/read-file.ts';
import { isInjected } from '../src/results/trials.ts';

/** The results that the README and the docs cite. */
export interface Published {
  reference: Run;
  idle: Run;
  /** The run under all faults, with only those of its trials that did not pass. */
  faults: Run;
  audit: Audit;
  /** The audit on many seeds. */
  'audit-seeds': Audit;
}

function fileOf(root: string, name: keyof Published): string {
  return path.join(root, 'published', `${name}.json`);
}

export function readPublished(root: string): Published {
  const run = (name: keyof Published): Run => readFormat('run', fileOf(root, name));
  const audit = (name: keyof Published): Audit => readChecked(auditSchema, fileOf(root, name));
  return {
    reference: run('reference'),
    idle: run('idle'),
    faults: run('faults'),
    audit: audit('audit'),
    'audit-seeds': audit('audit-seeds'),
  };
}

/** Outcomes and counts are what is cited. The checks and messages would be most of the file. */
function condensed(run: Run): Run {
  const kept = run.robustness
    ? run.trials.filter(({ outcome }) => outcome !== 'passed')
    : run.trials;
  const unwanted = {
    checks: [],
    goal: undefined,
    failure: undefined,
    reproduce: undefined,
    browser: undefined,
    report: undefined,
  };
  return {
    ...run,
    trials: kept.map((trial) => ({ ...trial, ...unwanted })),
    summary: run.summary.filter(({ fault }) => !isInjected(fault)),
    groups: run.groups.filter(({ fault }) => !isInjected(fault)),
  };
}

function nameOf(result: Run | Audit): keyof Published {
  if ('counts' in result) return result.seeds.length > 1 ? 'audit-seeds' : 'audit';
  const { name } = result.provenance.agent;
  if (name === 'reference') return result.robustness ? 'faults' : name;
  if (name === 'idle') return name;
  throw new PruefstandError('BAD_FILE', `The docs cite no run of the agent "${name}".`);
}

/** Takes a `results.json`, or what `audit --json` printed, as the one to cite of its kind. */
export function publish(root: string, file: string): string {
  const { data, error } = z
    .discriminatedUnion('format', [runSchema, auditSchema])
    .safeParse(readJsonFile(file));
  if (error) throw new PruefstandError('BAD_FILE', `${file}: ${describeIssues(error)}`);
  const target = fileOf(root, nameOf(data));
  // One trial a line, so that a change shows in a diff.
  const text = JSON.stringify('counts' in data ? data : condensed(data)).replace(
    /(?<=[[,])\{"(?=task"|suite")/g,
    '\n$&',
  );
  writeWhole(target, `${text}\n`);
  return target;
}
