import { groupBy } from '../util/group-by.ts';
import type { Robustness, Trial } from './format.ts';
import { isInjected, isScored } from './trials.ts';
import { clusteredByTask, passRates } from './intervals.ts';
import { passes } from './measures.ts';

function pairOf({ task, project, seed, repeat, level }: Trial): string {
  return JSON.stringify([task, project, seed, repeat, level]);
}

/** Sets the trials in which an injected fault fired beside their own clean pairs. */
export function robustnessOf(
  trials: readonly Trial[],
  complete: boolean,
): Robustness[] | undefined {
  const injected = trials.filter(({ fault }) => isInjected(fault));
  if (injected.length === 0) return undefined;
  const clean = new Map(
    trials
      .filter((trial) => trial.fault === null && isScored(trial))
      .map((trial) => [pairOf(trial), trial.outcome === 'passed']),
  );

  function row(own: [Trial, ...Trial[]], fault: string | null): Robustness {
    const fired = own.filter(
      (trial) => trial.faultFired && isScored(trial) && clean.has(pairOf(trial)),
    );
    const cleanPassed = fired.filter((trial) => clean.get(pairOf(trial)));
    return {
      suite: own[0].suite,
      project: own[0].project,
      fault,
      total: own.length,
      fired: fired.length,
      passed: passes(fired),
      cleanPassed: cleanPassed.length,
      lost: cleanPassed.length - passes(cleanPassed),
      duplicated: fired.filter(({ duplicateWrites }) => duplicateWrites).length,
      rate: complete && fired.length > 0 ? clusteredByTask(passRates(fired)) : null,
    };
  }

  return [...groupBy(injected, ({ suite, project }) => `${suite} ${project}`).values()].flatMap(
    (pool) => {
      const byFault = [...groupBy(pool, ({ fault }) => fault)].map(([fault, own]) =>
        row(own, fault),
      );
      return byFault.length > 1 ? [...byFault, row(pool, null)] : byFault;
    },
  );
}
