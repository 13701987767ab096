import { appendFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { writeReports } from '../../reporters/write-reports.ts';
import { collectRun } from '../results/collect.ts';
import { taskSetHashOf } from '../results/differences.ts';
import { FILES } from '../results/folder.ts';
import type { Provenance, Run, RunPlan, TrialKey } from '../results/format.ts';
import { keyText } from '../results/trials.ts';
import { describeEnvironment, describeSuites, nameRun } from '../run/plan.ts';
import { MOST_TRIALS, type TestCaseKey } from '../run/selection.ts';
import { redactorFor, type TaskSettings } from '../run/settings.ts';
import type { RunEntry } from '../trial/store.ts';
import { PruefstandError } from '../util/errors.ts';
import { writeWhole } from '../util/write-file.ts';

function keyOf({ task, seed, fault, level }: TestCaseKey, repeat = 0): TrialKey {
  return { task, project: 'recovery-on', seed, fault, repeat, ...(level && { level }) };
}

/** Episodes as a run. Each is planned as it begins, so one that is cut off still counts. */
export class StoredRun {
  readonly folder: string;
  readonly #settings: TaskSettings;
  readonly #plan: RunPlan;
  readonly #isPlanned: boolean;
  readonly #begun: TrialKey[] = [];
  readonly #repeats = new Map<string, number>();

  /** `planned` is for a client that is led through a list of trials. */
  constructor(settings: TaskSettings, agent: Provenance['agent'], planned: TrialKey[] = []) {
    const { root, options } = settings;
    const { id, startedAt, folder } = nameRun(root, agent.name, options.out, { canResume: false });
    this.folder = folder;
    this.#settings = settings;
    this.#isPlanned = planned.length > 0;
    const environment = describeEnvironment(options);
    const provenance = { agent, model: options.model ?? null, environment, taskSetHash: '' };
    this.#plan = {
      format: 'pruefstand-plan/1',
      id,
      startedAt,
      provenance,
      suites: [],
      shard: null,
      filtersKnown: true,
      trials: planned,
    };
  }

  begin(episode: TestCaseKey, timeLimit?: number): RunEntry {
    if (this.#begun.length >= MOST_TRIALS)
      throw new PruefstandError(
        'BAD_OPTION',
        `A run may have ${MOST_TRIALS} trials, and ${this.folder} is full.`,
      );
    const repeat = this.#repeats.get(keyText(keyOf(episode))) ?? 0;
    this.#repeats.set(keyText(keyOf(episode)), repeat + 1);
    const key = keyOf(episode, repeat);
    this.#begun.push(key);
    if (!this.#plan.suites.some(({ name }) => key.task.startsWith(`${name}/`)))
      this.#writePlan(this.#plan.trials);
    // A line costs the same for every episode, and the whole plan would not.
    if (!this.#isPlanned)
      appendFileSync(path.join(this.folder, FILES.episodes), `${JSON.stringify(key)}\n`);
    const reproduce = `npx pruefstand serve --task ${key.task} --seed ${key.seed}${key.level ? ` --level ${key.level}` : ''}`;
    return {
      runFolder: this.folder,
      key,
      reproduce,
      redact: redactorFor(this.#settings),
      timeLimit,
    };
  }

  /** Undefined if no episode was begun, and nothing is then written. */
  report(): Run | undefined {
    if (this.#begun.length === 0) return undefined;
    const run = collectRun(this.folder);
    writeReports(this.folder, run);
    return run;
  }

  close(): Run | undefined {
    if (this.#begun.length > 0 && !this.#isPlanned) {
      this.#writePlan(this.#begun);
      rmSync(path.join(this.folder, FILES.episodes), { force: true });
    }
    return this.report();
  }

  #writePlan(trials: TrialKey[]): void {
    const plan = this.#plan;
    plan.suites = describeSuites(
      this.#settings,
      [...trials, ...this.#begun].map(({ task }) => task),
    );
    plan.provenance.taskSetHash = taskSetHashOf(plan.suites);
    writeWhole(path.join(this.folder, FILES.plan), `${JSON.stringify({ ...plan, trials })}\n`);
  }
}
