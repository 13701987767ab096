import { stripVTControlCharacters } from 'node:util';
import type {
  FullConfig,
  FullResult,
  Reporter,
  Suite,
  TestCase,
  TestError,
  TestResult,
} from '@playwright/test/reporter';
import '../util/closed-pipe.ts';
import { exitStatusOf, messageOf } from '../util/errors.ts';
import { EXIT, type ExitStatus } from '../util/exit-status.ts';
import { readPlan, readTrial, storedTrials } from '../results/stored.ts';
import { storeTrial, trialFolder } from '../results/folder.ts';
import type { TrialKey } from '../results/format.ts';
import { blankTrial, describeKey, isScored } from '../results/trials.ts';
import { announceConclusion } from '../run/conclude.ts';
import { showAsFailed } from './workarounds/keep-worker.ts';
import { tellLauncher } from './launcher-link.ts';
import { beginRun, nameRun } from '../run/plan.ts';
import { isWanted } from '../run/failed-in.ts';
import { describeMaxCost } from '../run/spending.ts';
import { keepTrace } from './keep-trace.ts';
import { lockRun, unlockRun } from '../run/lock.ts';
import { salvageHarm } from '../run/salvage.ts';
import { currentSettings, sharedSettings, shareSettings, type Settings } from '../run/settings.ts';
import { trialKeyOf } from './annotations.ts';
import { concludeMerge } from './merge-blobs.ts';
import { exitAfterMerge, isMergingReports } from './workarounds/command-line.ts';
import { isNoTestsError } from './workarounds/report-text.ts';
import { pruneSteps } from './workarounds/prune-steps.ts';
import { Progress } from '../../reporters/progress.ts';
import { removeReports, reportOn } from '../../reporters/write-reports.ts';

const IS_MERGING = isMergingReports();

function textOf({ message, value }: TestError): string {
  return stripVTControlCharacters(message ?? value ?? 'unknown error').replace(
    /^PruefstandError: /,
    '',
  );
}

interface Opened {
  settings: Settings;
  /** How many trials are to be run. */
  due: number;
}

function begin(config: FullConfig, trials: TrialKey[]): Opened {
  let settings = currentSettings();
  // The UI and watch modes run many times from one config. Each run gets a folder of its own.
  while (!beginRun(settings, config.shard, { trials, filtersKnown: true })) {
    settings = { ...settings, run: nameRun(settings.root, settings.agent.name) };
    shareSettings(settings);
  }
  return { settings, due: trials.length };
}

function reopen(): Opened {
  const settings = currentSettings();
  const { folder } = settings.run;
  removeReports(folder);
  return {
    settings,
    due: storedTrials(folder, readPlan(folder)).filter((trial) => !isScored(trial)).length,
  };
}

/** Plans the run, shows its progress, writes its reports and decides whether it passes. */
export default class PruefstandReporter implements Reporter {
  readonly #trials = new Map<TestCase, TrialKey>();
  readonly #cutShort = new Set<TrialKey>();
  #others: TestCase[] = [];
  #errors = 0;
  #settings: Settings | undefined;
  #progress: Progress | undefined;
  #hasHtmlReport = false;

  printsToStdio(): boolean {
    return true;
  }

  onBegin(config: FullConfig, suite: Suite): void {
    for (const test of suite.allTests()) {
      const key = trialKeyOf(test, test.parent.project()?.name ?? '');
      if (key) this.#trials.set(test, key);
      else this.#others.push(test);
    }
    if (config.argv.includes('--list')) {
      for (const [test, { project }] of this.#trials)
        console.log(`[${project}] ${test.title} ${test.tags.join(' ')}`);
      return;
    }
    // More shards than trials leave one empty, and a merge must still be able to count it.
    const isEmptyShard =
      config.shard !== null && sharedSettings() !== undefined && this.#errors === 0;
    if (IS_MERGING || (this.#trials.size === 0 && !isEmptyShard)) return;

    const keys = [...this.#trials.values()].filter((key) => isWanted(currentSettings(), key));
    const { settings, due } = currentSettings().options.resume ? reopen() : begin(config, keys);
    lockRun(settings.run.folder);
    void tellLauncher(settings.run.folder);
    this.#settings = settings;
    this.#hasHtmlReport = config.reporter.some(([name]) => name === 'html');
    this.#progress = new Progress(due, config.workers, settings.agent.name);
  }

  onStdOut(chunk: string | Buffer): void {
    process.stdout.write(chunk);
  }

  onStdErr(chunk: string | Buffer): void {
    process.stderr.write(chunk);
  }

  onError(error: TestError): void {
    if (this.#errors === 0 || !isNoTestsError(textOf(error))) console.error(textOf(error));
    this.#errors += 1;
  }

  onTestEnd(test: TestCase, result: TestResult): void {
    const key = this.#trials.get(test);
    if (!key || !this.#settings || result.status === 'skipped') return;
    showAsFailed(test);
    pruneSteps(result);
    const { folder } = this.#settings.run;
    if (this.#settings.options.trace) keepTrace(result, trialFolder(folder, key));
    let trial = readTrial(folder, key);
    if (trial && isScored(trial)) this.#cutShort.delete(key);
    else this.#cutShort.add(key);
    if (!trial && result.status !== 'interrupted') {
      // A worker that was killed could store nothing.
      const cause = result.errors.map(textOf).join('\n');
      trial = blankTrial(
        key,
        'error',
        `${key.task}: error (${key.project}, seed ${key.seed})\nCause: ${cause}`,
      );
      try {
        storeTrial(folder, trial);
      } catch (error) {
        // It stays `not-run`, for a resumed run to do.
        console.error(`${describeKey(key)} could not be stored: ${messageOf(error)}`);
      }
    }
    if (trial) this.#progress?.show(trial, result.retry > 0);
  }

  async onEnd(result: FullResult): Promise<Pick<FullResult, 'status'>> {
    let status: ExitStatus;
    try {
      status = await this.#conclude(result);
    } catch (error) {
      console.error(messageOf(error));
      status = exitStatusOf(error);
    }
    await tellLauncher(status);
    if (IS_MERGING) exitAfterMerge(status);
    if (status === EXIT.fine) return { status: 'passed' };
    return { status: result.status === 'passed' ? 'failed' : result.status };
  }

  async #conclude(result: FullResult): Promise<ExitStatus> {
    if (IS_MERGING && this.#trials.size > 0) return concludeMerge(this.#trials);
    if (!this.#settings) return result.status === 'passed' ? EXIT.fine : EXIT.badInput;
    const { folder } = this.#settings.run;
    unlockRun(folder);
    for (const key of this.#cutShort) await salvageHarm(this.#settings, key);
    const run = reportOn(folder);
    if (this.#hasHtmlReport) console.log('Steps:   npx playwright show-report');
    const aboutCost = describeMaxCost(this.#settings, run.trials);
    if (aboutCost) console.log(`\n${aboutCost}`);

    const status = announceConclusion(run, this.#settings, folder);
    if (status !== EXIT.fine || !this.#hadOtherTrouble(result)) return status;
    console.log('Something outside the trials went wrong, so the run fails all the same.');
    return EXIT.failures;
  }

  /** A baseline excuses the trials that it lists, and nothing else. */
  #hadOtherTrouble({ status }: FullResult): boolean {
    const folder = this.#settings?.run.folder ?? '';
    const failedAfterPassing = [...this.#trials].some(
      ([test, key]) => !test.ok() && readTrial(folder, key)?.outcome === 'passed',
    );
    return (
      this.#errors > 0 ||
      status === 'interrupted' ||
      status === 'timedout' ||
      failedAfterPassing ||
      this.#others.some((test) => !test.ok())
    );
  }
}
