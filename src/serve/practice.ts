import { randomUUID } from 'node:crypto';
import { serveTask, type TaskServer } from '../../fixtures-server/serve-task.ts';
import { messageOf } from '../util/errors.ts';
import { judge } from '../oracle/judge.ts';
import type { CheckResult } from '../oracle/check-result.ts';
import type { Outcome } from '../results/format.ts';
import { outcomeOf, type Ending } from '../trial/verdict.ts';
import { loadTask, type TaskEntry } from '../task/catalog.ts';
import { instantiate, type TaskInstance } from '../task/instantiate.ts';

export interface PracticeView {
  id: string;
  task: string;
  seed: number;
  goal: string;
  startUrl: string;
  files: string[];
  /** Both are set once the trial has ended, and no sooner: a check's text holds the answer. */
  outcome?: Outcome;
  checks?: CheckResult[];
  error?: string;
}

/** A trial that somebody works by hand. It is judged like any other, and stored nowhere. */
export class Practice {
  readonly view: PracticeView;
  readonly task: TaskInstance;
  readonly #server: TaskServer;

  private constructor(task: TaskInstance, server: TaskServer) {
    const { id, seed, goal, files } = task;
    this.view = {
      id: randomUUID(),
      task: id,
      seed,
      goal,
      startUrl: server.startUrl,
      files: Object.keys(files),
    };
    this.task = task;
    this.#server = server;
  }

  static async start(entry: TaskEntry, seed: number): Promise<Practice> {
    const task = instantiate(await loadTask(entry), seed);
    return new Practice(task, await serveTask(task));
  }

  async end(): Promise<void> {
    if (this.view.outcome) return;
    const checks = judge(this.task.checks, this.#server.seal());
    const [error] = this.#server.errors().map(messageOf);
    const ending: Ending =
      error === undefined ? { how: 'finished' } : { how: 'error', reason: error };
    Object.assign(this.view, { checks, error, outcome: outcomeOf(checks, ending) });
    await this.#server.close();
  }
}
