import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { serveTask, type ServeOptions, type TaskServer } from '../../fixtures-server/serve-task.ts';
import { asksForAnswer } from '../oracle/answer.ts';
import type { TrialRecord } from '../oracle/record.ts';
import { FILES } from '../results/folder.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import { appsOf } from '../task/define-task.ts';
import type { ProxySiteOptions } from '../task/proxy-site.ts';
import { AppError, messageOf } from '../util/errors.ts';
import { Scratch } from '../util/scratch.ts';
import type { Trajectory } from './trajectory.ts';
import { verdictOf, type Ending, type Verdict } from './verdict.ts';

/** All that an agent is told. */
export interface Brief {
  goal: string;
  /** The site's own day, as YYYY-MM-DD, which is what a goal means by "today". */
  today?: string;
  startUrl: string;
  /** Paths of the files that the goal speaks of. */
  files: string[];
}

/** A task on a site that we do not serve. It has no record and no checks, so it cannot pass. */
export interface ExternalTask extends Pick<TaskInstance, 'goal' | 'files'> {
  startUrl: string;
  checks: [];
}

export interface SessionOptions extends Omit<ServeOptions, 'recordFile'> {
  /** Where the record and the screenshots go. It is emptied first. Without one, nothing is kept. */
  folder?: string;
}

/** One trial while it is open: its servers, its record and its clock. It ends once, in a verdict. */
export class Session<Task extends TaskInstance | ExternalTask = TaskInstance | ExternalTask> {
  readonly task: Task;
  readonly options: SessionOptions;
  readonly trajectory: Trajectory = {};
  /** Temporary folders for the agent and its browser. */
  readonly scratch = new Scratch();
  /** Set once the session has ended, if its servers had started. */
  record: TrialRecord | undefined;
  durationMs = 0;
  #began = performance.now();
  #opening: Promise<Brief> | undefined;
  #server: TaskServer | undefined;
  #verdict: Verdict | undefined;

  constructor(task: Task, options: SessionOptions = {}) {
    this.task = task;
    this.options = options;
  }

  /** Set for a trial on the user's own app. */
  get secrets(): TaskInstance['secrets'] {
    const task: TaskInstance | ExternalTask = this.task;
    return 'definition' in task ? task.secrets : undefined;
  }

  /** The user's own apps among its sites. */
  get apps(): ProxySiteOptions[] {
    const task: TaskInstance | ExternalTask = this.task;
    return 'definition' in task ? appsOf(task.definition) : [];
  }

  /** Starts the servers ahead of time, while a browser launches. `start` reports a failure. */
  warmUp(): void {
    (this.#opening ??= this.#open()).catch(() => undefined);
  }

  /** Starts the servers and the clock. */
  async start(): Promise<Brief> {
    const brief = await (this.#opening ??= this.#open());
    this.#began = performance.now();
    return brief;
  }

  serves(origin: string): boolean {
    return Object.values(this.#server?.origins ?? {}).includes(origin);
  }

  /** Says in the record what it cannot judge. */
  note(text: string): void {
    this.#server?.note(text);
  }

  /** Waits for the user's app to answer its last writes, and sees whether it has lived. */
  async settle(): Promise<void> {
    await this.#server?.settle();
  }

  async #open(): Promise<Brief> {
    const task: TaskInstance | ExternalTask = this.task;
    const { folder } = this.options;
    if (folder) {
      // A second try, after an error, must not inherit the first one's screenshots.
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder, { recursive: true });
    }
    const recordFile = folder && path.join(folder, FILES.record);
    const { startUrl } =
      'startUrl' in task
        ? task
        : (this.#server = await serveTask(task, { ...this.options, recordFile }));
    const files = Object.entries(task.files).map(([name, content]) => {
      const file = path.join(this.scratch.folder('files'), name);
      writeFileSync(file, content);
      return file;
    });
    const today = 'definition' in task ? task.definition.site.today : undefined;
    return { goal: task.goal, today, startUrl, files };
  }

  /** Seals the record and judges it. A later call gives the same verdict, whatever its ending. */
  end(ending: Ending): Verdict {
    if (this.#verdict) return this.#verdict;
    this.durationMs = Math.round(performance.now() - this.#began);
    const answer = ending.how === 'finished' ? ending.report?.answer : undefined;
    if (answer !== undefined && asksForAnswer(this.task.checks))
      this.#server?.acceptAnswer(this.secrets?.mask({ answer }) ?? { answer });
    this.record = this.#server?.seal();
    const [reason] = (this.#server?.errors() ?? []).map((error) =>
      error instanceof AppError ? error.message : `The fixture server failed: ${messageOf(error)}`,
    );
    const counted: Ending = reason ? { how: 'error', reason, report: ending.report } : ending;
    return (this.#verdict = verdictOf(this.task, this.record, counted));
  }

  /** Stops the servers, and removes the temporary folders. */
  async close(): Promise<void> {
    await this.#opening?.catch(() => undefined);
    await this.#server?.close();
    this.scratch.remove();
  }
}
