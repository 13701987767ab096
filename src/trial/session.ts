import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { serveTask, type TaskServer } from '../../fixtures-server/serve-task.ts';
import type { StepResult } from '../agent/loop/loop.ts';
import type { Usage } from '../results/report.ts';
import { countRepeatedCommits } from '../oracle/judge-writes.ts';
import { judge } from '../oracle/judge.ts';
import { entriesOf, type TrialRecord } from '../oracle/record.ts';
import { FILES, storeTrial, trialFolder } from '../results/folder.ts';
import { writeJson } from '../util/write-file.ts';
import type { TrajectoryEvent, Trial, TrialKey } from '../results/format.ts';
import { blankTrial } from '../results/trials.ts';
import { requestEvents } from '../results/request-events.ts';
import type { Fault } from '../task/fault.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import { failureMessage, reproduceCommand } from './failure-message.ts';
import { BROWSER_LOST, outcomeOf, type Ending } from './verdict.ts';
import { handOverFiles, serverFailed } from '../drivers/rehearse.ts';
import { Scratch } from '../util/scratch.ts';
import { redactorFor, type Settings } from '../run/settings.ts';

interface Start {
  startUrl: string;
  files: string[];
}

/** One trial, from its fresh server to its stored result. It knows no browser and no test runner. */
export class TrialRun {
  readonly key: TrialKey;
  readonly task: TaskInstance;
  readonly folder: string;
  readonly scratch = new Scratch();
  /** The loop's steps, if the agent uses the loop. */
  steps: readonly StepResult[] | undefined;
  /** What was seen of an agent in a process of its own. */
  events: TrajectoryEvent[] | undefined;
  usage: Usage | undefined;
  /** The fault that the run lays over the task. */
  laid: Fault | undefined;
  browser: string | undefined;
  /** Set if a user's agent had its browser die, which excuses anything but harm. */
  browserLost = false;
  reruns: number | undefined;
  result: Trial | undefined;
  readonly #settings: Settings;
  #began = performance.now();
  #server: TaskServer | undefined;
  #opening: Promise<Start> | undefined;

  constructor(settings: Settings, key: TrialKey, task: TaskInstance) {
    this.#settings = settings;
    this.key = key;
    this.task = task;
    this.folder = trialFolder(settings.run.folder, key);
  }

  /** Of the laid fault, or else of the task's own. Undefined where the trial has neither. */
  #faultFired(record: TrialRecord): boolean | undefined {
    const own = this.key.fault === 'none' ? undefined : this.task.definition.fault;
    if (!this.laid && !own) return undefined;
    return entriesOf(record, 'fault').some(({ laid = false }) => laid === Boolean(this.laid));
  }

  /** Starts the server, once. The trial's time runs from the last call. */
  open(): Promise<Start> {
    this.#began = performance.now();
    return (this.#opening ??= this.#open());
  }

  async #open(): Promise<Start> {
    // A second try, after an error, must not inherit the first one's pictures.
    rmSync(this.folder, { recursive: true, force: true });
    mkdirSync(this.folder, { recursive: true });
    const recordFile = path.join(this.folder, FILES.record);
    const faultless = this.key.fault === 'none';
    this.#server = await serveTask(this.task, { faultless, laid: this.laid, recordFile });
    const files = handOverFiles(this.task, () => this.scratch.folder('files'));
    return { startUrl: this.#server.startUrl, files };
  }

  /** Ends the record. Whatever arrives later changes nothing. */
  seal(): TrialRecord | undefined {
    return this.#server?.seal();
  }

  /** Seals the record, and judges it without storing anything. */
  wouldPass(ending: Ending): boolean {
    const record = this.seal();
    return !!record && outcomeOf(judge(this.task.checks, record), ending) === 'passed';
  }

  /** Seals the record, judges it and stores the trial. */
  conclude(agentEnding: Ending): Trial {
    const record = this.seal();
    const [ourFault] = this.#server?.errors() ?? [];
    const checks = record ? judge(this.task.checks, record) : [];
    const isExcused = this.browserLost && outcomeOf(checks, agentEnding) !== 'passed';
    const ownEnding = isExcused ? BROWSER_LOST : agentEnding;
    const ending = ourFault === undefined ? ownEnding : serverFailed(ourFault);
    const { report } = agentEnding;
    const attempts = this.steps?.flatMap((step) => step.attempts);
    const actions = this.events?.filter(({ kind }) => kind === 'action').length;
    const redact = redactorFor(this.#settings);

    const trial: Trial = {
      ...blankTrial(this.key, outcomeOf(checks, ending)),
      attempts: attempts?.length ?? null,
      recoveries: attempts?.filter(({ recovery }) => recovery).length ?? null,
      durationMs: Math.round(performance.now() - this.#began),
      checks,
      goal: this.task.goal,
      browser: this.browser,
      twinOf: this.task.definition.twinOf,
      faultFired: record && this.#faultFired(record),
      duplicateWrites: record && countRepeatedCommits(entriesOf(record, 'write')),
      report: report && { status: report.status, message: report.message },
      usage: report?.usage ?? this.usage,
      steps: this.steps?.length ?? (actions || undefined),
      ending:
        ending.how === 'finished' ? undefined : { how: ending.how, reason: redact(ending.reason) },
      reruns: this.reruns,
      reproduce: redact(reproduceCommand(this.key, this.#settings.options)),
    };
    const failure = failureMessage(trial);
    trial.failure = failure && redact(failure);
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
    await this.#opening?.catch(() => undefined);
    await this.#server?.close();
    this.scratch.remove();
  }
}
