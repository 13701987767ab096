import { groupBy } from '../util/group-by.ts';
import { PROJECTS, type Run, type RunPlan, type Tally, type Trial } from './format.ts';
import { horizonsOf } from './horizon/horizons.ts';
import { isScored } from './trials.ts';
import { clopperPearson, clusteredByTask, passRates, wilson } from './intervals.ts';
import { passes, passK, perSuccess, saidDone } from './measures.ts';
import { robustnessOf } from './robustness.ts';

type Trials = [Trial, ...Trial[]];

function sumOf(trials: readonly Trial[], field: 'attempts' | 'recoveries'): number | null {
  const known = trials.map((trial) => trial[field]).filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value) : null;
}

function tally(trials: Trials, complete: boolean): Tally {
  const [{ suite, project, fault }] = trials;
  const [passed, total] = [passes(trials), trials.length];
  const unknown = trials.filter((trial) => !isScored(trial)).length;
  const rates = passRates(trials);
  const independent = complete && rates.length === total;
  return {
    suite,
    project,
    fault,
    passed,
    total,
    tasks: rates.length,
    unknown,
    wilson: independent ? wilson(passed, total) : null,
    exact: independent ? clopperPearson(passed, total) : null,
    clustered: complete && !independent ? clusteredByTask(rates) : null,
    bounds: complete ? null : [passed / total, (passed + unknown) / total],
    attempts: sumOf(trials, 'attempts'),
    recoveries: sumOf(trials, 'recoveries'),
    passK: complete && !independent ? passK(trials) : undefined,
    perSuccess: perSuccess(trials),
    saidDone: saidDone(trials),
  };
}

/** One order whatever the workers did, so that equal runs give equal files. */
function inReportOrder(trials: readonly Trial[], { suites }: RunPlan | Run): Trial[] {
  const categories = suites.flatMap((suite) =>
    suite.categories.map(({ name }) => `${suite.name}/${name}`),
  );
  const places = new Map(
    trials.map((trial) => [trial, categories.indexOf(`${trial.suite}/${trial.category}`)]),
  );
  const place = (trial: Trial): number => places.get(trial) ?? 0;
  const byText = (one: string, other: string): number => Number(one > other) - Number(one < other);
  return trials.toSorted(
    (one, other) =>
      place(one) - place(other) ||
      byText(one.task, other.task) ||
      PROJECTS.indexOf(one.project) - PROJECTS.indexOf(other.project) ||
      byText(one.fault ?? '', other.fault ?? '') ||
      (one.climb ? 0 : (one.level ?? 0) - (other.level ?? 0)) ||
      one.seed - other.seed ||
      one.repeat - other.repeat,
  );
}

/** `planned` holds one trial for each that the plan lists, whether or not it ran. */
export function summarise(plan: RunPlan | Run, planned: readonly Trial[]): Run {
  const trials = inReportOrder(planned, plan);
  // More shards than trials leave a shard with nothing to do.
  const hasWork = trials.length > 0 || plan.shard !== null;
  const complete = hasWork && trials.every(isScored) && !plan.missing?.length;
  // Suites are never pooled, nor are faulted trials with clean ones.
  // Trials that were picked for having failed are no sample of anything.
  const rated = plan.failedIn ? [] : trials;
  const pools = [
    ...groupBy(rated, ({ suite, project, fault }) =>
      JSON.stringify([suite, project, fault]),
    ).values(),
  ];
  const browsers = [...new Set(trials.map(({ browser }) => browser))].filter(Boolean).sort();
  const { id, startedAt, provenance, suites, shard, mergedFrom, missing, rescoredFrom } = plan;

  return {
    format: 'pruefstand-run/1',
    complete,
    scoreClaim: null,
    id,
    startedAt,
    provenance: {
      ...provenance,
      environment: { ...provenance.environment, browser: browsers.join(', ') || 'unknown' },
    },
    suites,
    shard,
    mergedFrom,
    missing,
    rescoredFrom,
    failedIn: plan.failedIn,
    reruns: trials.reduce((sum, { reruns = 0 }) => sum + reruns, 0),
    trials,
    summary: pools.flatMap((pool) => [
      { ...tally(pool, complete), category: null },
      ...[...groupBy(pool, ({ category }) => category)].map(([category, own]) => ({
        ...tally(own, complete),
        category,
      })),
    ]),
    groups: pools.flatMap((pool) => {
      const sides = groupBy(pool, ({ category }) =>
        category === 'adversarial' ? ('adversarial' as const) : ('control' as const),
      );
      return sides.size < 2
        ? []
        : [...sides].map(([group, own]) => ({ ...tally(own, complete), group }));
    }),
    robustness: robustnessOf(rated, complete),
    horizon: complete ? horizonsOf(pools) : undefined,
  };
}
