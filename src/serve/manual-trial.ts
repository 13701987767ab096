import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { keepReport } from '../agent/read-report.ts';
import { asksForAnswer } from '../oracle/answer.ts';
import { injectedFault, launchAndSurvey } from '../drivers/inject-fault.ts';
import { isInjected } from '../results/trials.ts';
import type { Fault } from '../task/fault.ts';
import type { CheckResult } from '../oracle/check-result.ts';
import type { Outcome } from '../results/format.ts';
import { loadTask, type TaskEntry } from '../task/catalog.ts';
import { instantiate, type TaskInstance } from '../task/instantiate.ts';
import { Session } from '../trial/session.ts';
import type { StoredRun } from '../env/stored-run.ts';
import { FILES, trialFolder } from '../results/folder.ts';
import { storeSession } from '../trial/store.ts';
import type { Verdict } from '../trial/verdict.ts';
import { writeWhole } from '../util/write-file.ts';

const CUT_OFF = { how: 'error', reason: 'The index was stopped during the trial.' } as const;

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
  /** Set where the trial must be ended with an `answer`. */
  wantsAnswer?: true;
  /** Both are set once the trial has ended, and no sooner: a check's text holds the answer. */
  outcome?: Outcome;
  checks?: CheckResult[];
  progress?: number;
  error?: string;
}

/** A session whose agent we do not start: a person, or a client that uses the index. */
export class ManualTrial {
  readonly view: ManualTrialView;
  readonly session: Session<TaskInstance>;
  #run: StoredRun | undefined;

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
      wantsAnswer: asksForAnswer(session.task.checks) || undefined,
    };
    this.session = session;
  }

  /** `fault` is as for `--fault`. Placing one takes a browser, in which the task's plan is followed. */
  static async start(
    entry: TaskEntry,
    { seed, level, fault }: Pick<ManualTrialView, 'seed' | 'level' | 'fault'>,
    launch: () => Promise<Browser>,
    run?: StoredRun,
  ): Promise<ManualTrial> {
    const task = instantiate(await loadTask(entry), seed, level);
    const injected: Fault[] = [];
    if (fault && isInjected(fault)) {
      injected.push(injectedFault(fault, task, await launchAndSurvey(task, launch)));
    }
    const session = new Session(task, { injected, faultless: fault === 'none' });
    const trial = new ManualTrial(session, (await session.start()).startUrl, fault);
    trial.#run = run;
    return trial;
  }

  /** `isCutOff` says that the index is stopping, and that nobody has ended the trial. */
  async end({ isCutOff, answer }: { isCutOff?: true; answer?: unknown } = {}): Promise<void> {
    if (!this.view.outcome) await this.session.settle();
    if (this.view.outcome) return;
    const report = keepReport({ answer });
    const verdict = this.session.end(
      isCutOff ? CUT_OFF : { how: 'finished', report: report && { answer: report.answer } },
    );
    const { outcome, checks, progress, ending } = verdict;
    const error = ending.how === 'error' ? ending.reason : undefined;
    Object.assign(this.view, { checks, progress, error, outcome });
    try {
      const wasOpened = this.session.record?.some(({ type }) => type === 'request');
      if (wasOpened || !isCutOff) this.#store(verdict);
    } finally {
      await this.session.close();
    }
  }

  #store(verdict: Verdict): void {
    const { task, seed, level, fault = null } = this.view;
    const entry = this.#run?.begin({ task, seed, level, fault });
    if (!entry) return;
    const lines = (this.session.record ?? []).map((line) => `${JSON.stringify(line)}\n`);
    writeWhole(path.join(trialFolder(entry.runFolder, entry.key), FILES.record), lines);
    storeSession(this.session, verdict, entry);
    this.#run?.report();
  }
}
