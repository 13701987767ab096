import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { serveTask, type TaskServer } from '../../fixtures-server/serve-task.ts';
import type { StepResult } from '../agent/loop/loop.ts';
import type { Usage } from '../agent/protocol.ts';
import { messageOf } from '../errors.ts';
import { judge } from '../oracle/judge.ts';
import { entriesOf, type TrialRecord } from '../oracle/record.ts';
import { FILES, storeTrial, trialFolder, writeJson } from '../results/folder.ts';
import { blankTrial, type TrajectoryEvent, type Trial, type TrialKey } from '../results/format.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import { failureMessage } from './failure-message.ts';
import { outcomeOf, type Ending } from './outcome.ts';
import { redactorFor, type Settings } from './settings.ts';

const STATIC_FILE = /\.(?:css|js|png|gif|jpe?g|svg|ico|woff2?)$/;

/** From the record, so that they are known of an agent that brings its own browser too. */
function requestEvents(record: TrialRecord): TrajectoryEvent[] {
  const statuses = new Map(
    entriesOf(record, 'response').map(({ request, status }) => [request, status]),
  );
  return entriesOf(record, 'request')
    .filter(({ method, path }) => method !== 'GET' || !STATIC_FILE.test(path))
    .map(({ at, request, method, path, query }) => ({
      at,
      kind: 'request',
      text: `${method} ${path}${query && `?${query}`} → ${statuses.get(request) ?? 'no answer'}`,
    }));
}

/** One trial, from its fresh server to its stored result. It knows no browser and no test runner. */
export class TrialRun {
  readonly key: TrialKey;
  readonly task: TaskInstance;
  readonly folder: string;
  /** The loop's steps, if the agent uses the loop. */
  steps: readonly StepResult[] | undefined;
  /** What was seen of an agent in a process of its own. */
  events: TrajectoryEvent[] | undefined;
  usage: Usage | undefined;
  browser: string | undefined;
  result: Trial | undefined;
  readonly #settings: Settings;
  #began = performance.now();
  #server: TaskServer | undefined;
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
  scratch(name = ''): string {
    this.#scratch ??= mkdtempSync(path.join(os.tmpdir(), 'work-'));
    const folder = path.join(this.#scratch, name);
    mkdirSync(folder, { recursive: true });
    return folder;
  }

  async open(): Promise<{ startUrl: string; files: string[] }> {
    const { files } = this.task;
    this.#began = performance.now();
    // A second try, after an error, must not inherit the first one's pictures.
    rmSync(this.folder, { recursive: true, force: true });
    mkdirSync(this.folder, { recursive: true });
    const recordFile = path.join(this.folder, FILES.record);
    this.#server = await serveTask(this.task, { faultless: !this.#fault, recordFile });
    return {
      startUrl: this.#server.startUrl,
      files: Object.entries(files).map(([name, content]) => {
        const file = path.join(this.scratch('files'), name);
        writeFileSync(file, content);
        return file;
      }),
    };
  }

  /** Ends the record. Whatever arrives later changes nothing. */
  seal(): TrialRecord | undefined {
    return this.#server?.seal();
  }

  /** Seals the record, judges it and stores the trial. */
  conclude(agentEnding: Ending): Trial {
    const record = this.seal();
    const [ourFault] = this.#server?.errors() ?? [];
    const ending: Ending =
      ourFault === undefined
        ? agentEnding
        : { how: 'error', reason: `The fixture server failed: ${messageOf(ourFault)}` };
    const checks = record ? judge(this.task.checks, record) : [];
    const { report } = agentEnding;
    const attempts = this.steps?.flatMap((step) => step.attempts);

    const trial: Trial = {
      ...blankTrial(this.key, outcomeOf(checks, ending)),
      attempts: attempts?.length ?? null,
      recoveries: attempts?.filter(({ recovery }) => recovery).length ?? null,
      durationMs: Math.round(performance.now() - this.#began),
      checks,
      goal: this.task.goal,
      browser: this.browser,
      twinOf: this.task.definition.twinOf,
      faultFired: this.#fault && record && entriesOf(record, 'fault').length > 0,
      report: report && { status: report.status, message: report.message },
      usage: report?.usage ?? this.usage,
    };
    if (trial.outcome !== 'passed')
      trial.failure = redactorFor(this.#settings)(
        failureMessage(trial, ending, this.#settings.options),
      );
    this.result = trial;

    this.events &&= [...requestEvents(record ?? []), ...this.events].sort(
      (one, other) => one.at - other.at,
    );
    if (this.steps ?? this.events) {
      writeJson(path.join(this.folder, FILES.trajectory), {
        format: 'pruefstand-trajectory/1',
        steps: this.steps,
        events: this.events,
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
