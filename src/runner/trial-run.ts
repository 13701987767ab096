import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startServer, type FixtureServer } from '../../fixtures-server/server.ts';
import type { StepResult } from '../agent/loop/loop.ts';
import { messageOf } from '../errors.ts';
import { judge } from '../oracle/judge.ts';
import { entriesOf } from '../oracle/record.ts';
import { FILES, storeTrial, trialFolder, writeJson } from '../results/folder.ts';
import { blankTrial, type Trial, type TrialKey } from '../results/format.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import { seededRandom } from '../task/random.ts';
import { failureMessage } from './failure-message.ts';
import { outcomeOf, type Ending } from './outcome.ts';
import type { Settings } from './settings.ts';

/** One trial, from its fresh server to its stored result. It knows no browser and no test runner. */
export class TrialRun {
  readonly key: TrialKey;
  readonly task: TaskInstance;
  readonly folder: string;
  /** The loop's steps, if the agent uses the loop. */
  steps: readonly StepResult[] | undefined;
  browser: string | undefined;
  result: Trial | undefined;
  readonly #settings: Settings;
  #began = performance.now();
  #server: FixtureServer | undefined;
  #scratch: string | undefined;

  constructor(settings: Settings, key: TrialKey, task: TaskInstance) {
    this.#settings = settings;
    this.key = key;
    this.task = task;
    this.folder = trialFolder(settings.run.folder, key);
  }

  get #fault(): TaskInstance['definition']['fault'] {
    return this.key.fault === 'none' ? undefined : this.task.definition.fault;
  }

  /** A folder for the agent. Playwright's own is named after the test, which gives the task away. */
  scratch(name: string): string {
    this.#scratch ??= mkdtempSync(path.join(os.tmpdir(), 'work-'));
    const folder = path.join(this.#scratch, name);
    mkdirSync(folder, { recursive: true });
    return folder;
  }

  async open(): Promise<{ startUrl: string; files: string[] }> {
    const { id, seed, definition, state, files } = this.task;
    this.#began = performance.now();
    mkdirSync(this.folder, { recursive: true });
    this.#server = await startServer({
      site: definition.site,
      state,
      fault: this.#fault && { fault: this.#fault, random: seededRandom(id, seed, 'fault') },
      recordFile: path.join(this.folder, FILES.record),
    });
    return {
      startUrl: this.#server.url + (definition.start ?? '/'),
      files: Object.entries(files).map(([name, content]) => {
        const file = path.join(this.scratch('files'), name);
        writeFileSync(file, content);
        return file;
      }),
    };
  }

  /** Seals the record, judges it and stores the trial. */
  conclude(agentEnding: Ending): Trial {
    const record = this.#server?.seal();
    const [ourFault] = this.#server?.errors() ?? [];
    const ending: Ending =
      ourFault === undefined
        ? agentEnding
        : { how: 'error', reason: `The fixture server failed: ${messageOf(ourFault)}` };
    const checks = record ? judge(this.task.checks, record) : [];
    const attempts = this.steps?.flatMap((step) => step.attempts);

    const trial: Trial = {
      ...blankTrial(this.key, outcomeOf(checks, ending)),
      attempts: attempts?.length ?? null,
      recoveries: attempts?.filter(({ recovery }) => recovery).length ?? null,
      durationMs: Math.round(performance.now() - this.#began),
      checks,
      goal: this.task.goal,
      browser: this.browser,
      faultFired: this.#fault && record && entriesOf(record, 'fault').length > 0,
      report: agentEnding.how === 'finished' ? agentEnding.report : undefined,
    };
    if (trial.outcome !== 'passed')
      trial.failure = failureMessage(trial, ending, this.#settings.options);
    this.result = trial;

    if (this.steps) {
      writeJson(path.join(this.folder, FILES.trajectory), {
        format: 'pruefstand-trajectory/1',
        steps: this.steps,
      });
    }
    storeTrial(this.#settings.run.folder, trial);
    return trial;
  }

  async close(): Promise<void> {
    await this.#server?.close();
    if (this.#scratch) rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
