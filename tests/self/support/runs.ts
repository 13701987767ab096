import { blankTrial } from '../../../src/results/format.ts';
import { summarise } from '../../../src/results/summarise.ts';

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
