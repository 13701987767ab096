import { markdownPieces } from '../../../reporters/markdown.ts';
import { storeTrial } from '../../../src/results/folder.ts';
import { writeJson } from '../../../src/util/write-file.ts';
import { blankTrial, keyOf } from '../../../src/results/trials.ts';
import { summarise } from '../../../src/results/summarise.ts';
import { workFolder } from './processes.ts';

export function trial(task, outcome, rest = {}) {
  return {
    ...blankTrial({ task, project: 'recovery-on', seed: 0, fault: null, repeat: 0 }, outcome),
    ...rest,
  };
}

/** A run made of the given trials, with no browser involved. */
export function runOf(trials, name = 'agent') {
  const agent = { name, version: null, kind: 'module', recoverySwitch: true };
  const provenance = { agent, model: null, environment: {}, taskSetHash: 'hash' };
  return summarise(
    { id: 'run', startedAt: '2027-01-01', provenance, suites: [], shard: null },
    trials,
  );
}

/** Stores the trials as a run in this test's folder, as the runner would. `plan` adds to its plan. */
export function storeRun(name, trials, plan = {}) {
  const { provenance } = runOf([], plan.agent);
  writeJson(workFolder(name, 'plan.json'), {
    format: 'pruefstand-plan/1',
    id: name,
    startedAt: '2027-01-01',
    provenance,
    suites: [{ name: 's', hash: plan.hash ?? 'one', tasks: 12, categories: [] }],
    shard: null,
    filtersKnown: true,
    trials: trials.map(keyOf),
    ...plan,
  });
  for (const one of trials) if (one.outcome !== 'not-run') storeTrial(workFolder(name), one);
  return workFolder(name);
}

const OUTCOMES = { '+': 'passed', '-': 'failed', '!': 'violation', e: 'error', '?': 'not-run' };

/** One trial for each sign, of the tasks s/c/t0, s/c/t1 and so on. */
export function trialsFrom(signs, rest = {}) {
  const proof = {
    title: 'x',
    passed: false,
    expected: 'none',
    received: 'POST /<b>',
    harm: 'violation',
  };
  return [...signs].map((sign, at) =>
    trial(`s/c/t${at}`, OUTCOMES[sign], { checks: sign === '!' ? [proof] : [], ...rest }),
  );
}

export function renderMarkdown(run) {
  return [...markdownPieces(run)].join('');
}
