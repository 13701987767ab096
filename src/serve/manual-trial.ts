import { randomUUID } from 'node:crypto';
import type { Browser } from '@playwright/test';
import { injectedFault, launchAndSurvey } from '../drivers/inject-fault.ts';
import { isInjected } from '../results/trials.ts';
import type { Fault } from '../task/fault.ts';
import type { CheckResult } from '../oracle/check-result.ts';
import type { Outcome } from '../results/format.ts';
import { loadTask, type TaskEntry } from '../task/catalog.ts';
import { instantiate, type TaskInstance } from '../task/instantiate.ts';
import { Session } from '../trial/session.ts';

export interface ManualTrialView {
  id: string;
  task: string;
  seed: number;
  level?: number;
  fault?: string;
  goal: string;
  today?: string;
  startUrl: string;
  files: string[];
  /** Both are set once the trial has ended, and no sooner: a check's text holds the answer. */
  outcome?: Outcome;
  checks?: CheckResult[];
  progress?: number;
  error?: string;
}

/** A session whose agent we do not start: a person, or a client that uses the index. It is stored nowhere. */
export class ManualTrial {
  readonly view: ManualTrialView;
  readonly session: Session<TaskInstance>;

  private constructor(session: Session<TaskInstance>, startUrl: string, fault?: string) {
    const { id, seed, level, goal, files, definition } = session.task;
    this.view = {
      id: randomUUID(),
      task: id,
      seed,
      level,
      fault,
      goal,
      today: definition.site.today,
      startUrl,
      files: Object.keys(files),
    };
    this.session = session;
  }

  /** `fault` is as for `--fault`. Placing one takes a browser, in which the task's plan is followed. */
  static async start(
    entry: TaskEntry,
    { seed, level, fault }: Pick<ManualTrialView, 'seed' | 'level' | 'fault'>,
    launch: () => Promise<Browser>,
  ): Promise<ManualTrial> {
    const task = instantiate(await loadTask(entry), seed, level);
    const injected: Fault[] = [];
    if (fault && isInjected(fault)) {
      injected.push(injectedFault(fault, task, await launchAndSurvey(task, launch)));
    }
    const session = new Session(task, { injected, faultless: fault === 'none' });
    return new ManualTrial(session, (await session.start()).startUrl, fault);
  }

  async end(): Promise<void> {
    if (this.view.outcome) return;
    const { outcome, checks, progress, ending } = this.session.end({ how: 'finished' });
    const error = ending.how === 'error' ? ending.reason : undefined;
    Object.assign(this.view, { checks, progress, error, outcome });
    await this.session.close();
  }
}
