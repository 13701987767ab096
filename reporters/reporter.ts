import { writeFileSync } from 'node:fs';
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
import { messageOf, PruefstandError } from '../src/errors.ts';
import { EXIT, STATUS_FILE_VARIABLE, type ExitStatus } from '../src/exit-status.ts';
import { collectRun, readTrial } from '../src/results/collect.ts';
import { storeTrial } from '../src/results/folder.ts';
import { blankTrial, isScored, type TrialKey } from '../src/results/format.ts';
import { concludeRun } from '../src/runner/conclude-run.ts';
import { beginRun, nameRun } from '../src/runner/run-folder.ts';
import { salvageHarm } from '../src/runner/salvage.ts';
import { currentSettings, shareSettings, type Settings } from '../src/runner/settings.ts';
import { trialKeyOf } from '../src/runner/trial-identity.ts';
import { Progress } from './progress.ts';
import { renderTerminal } from './terminal.ts';
import { writeReports } from './write-reports.ts';

function textOf({ message, value }: TestError): string {
  return stripVTControlCharacters(message ?? value ?? 'unknown error').replace(
    /^PruefstandError: /,
    '',
  );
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
    if (this.#trials.size === 0) return;

    let settings = currentSettings();
    const planned = { trials: [...this.#trials.values()], filtersKnown: true };
    // The UI and watch modes run many times from one config. Each run gets a folder of its own.
    while (!beginRun(settings, config, planned)) {
      settings = { ...settings, run: nameRun(settings.root, settings.agent.name) };
      shareSettings(settings);
    }
    this.#settings = settings;
    this.#hasHtmlReport = config.reporter.some(([name]) => name === 'html');
    this.#progress = new Progress(this.#trials.size, config.workers, settings.agent.name);
  }

  onStdOut(chunk: string | Buffer): void {
    process.stdout.write(chunk);
  }

  onStdErr(chunk: string | Buffer): void {
    process.stderr.write(chunk);
  }

  onError(error: TestError): void {
    // A task that was refused leaves no tests, which Playwright reports as a second error.
    if (this.#errors === 0 || !textOf(error).includes('No tests found'))
      console.error(textOf(error));
    this.#errors += 1;
  }

  onTestEnd(test: TestCase, result: TestResult): void {
    const key = this.#trials.get(test);
    if (!key || !this.#settings || result.status === 'skipped') return;
    const { folder } = this.#settings.run;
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
      storeTrial(folder, trial);
    }
    if (trial) this.#progress?.show(trial, result.retry > 0);
  }

  async onEnd(result: FullResult): Promise<Pick<FullResult, 'status'>> {
    let status: ExitStatus;
    try {
      status = await this.#conclude(result);
    } catch (error) {
      console.error(messageOf(error));
      status = error instanceof PruefstandError ? EXIT.badInput : EXIT.incomplete;
    }
    const statusFile = process.env[STATUS_FILE_VARIABLE];
    if (statusFile) writeFileSync(statusFile, String(status));
    if (status === EXIT.fine) return { status: 'passed' };
    return { status: result.status === 'passed' ? 'failed' : result.status };
  }

  async #conclude(result: FullResult): Promise<ExitStatus> {
    if (!this.#settings) return result.status === 'passed' ? EXIT.fine : EXIT.badInput;
    const { folder } = this.#settings.run;
    for (const key of this.#cutShort) await salvageHarm(this.#settings, key);
    const run = collectRun(folder);
    const where = writeReports(folder, run);
    console.log(`\n${renderTerminal(run)}\n\n${where}`);
    if (this.#hasHtmlReport) console.log('Steps:   npx playwright show-report');

    const { status, lines } = concludeRun(run, this.#settings);
    console.log(`\n${lines.join('\n')}`);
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
