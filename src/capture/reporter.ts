import type {
  FullConfig,
  Reporter,
  Suite,
  TestCase,
  TestError,
  TestResult,
} from '@playwright/test/reporter';
import '../util/closed-pipe.ts';
import { bundleFolder, readBundle } from '../eval-adapters/store.ts';
import { EXIT } from '../util/exit-status.ts';
import { groupBy } from '../util/group-by.ts';
import { asOneLine, cut, withoutControls } from '../util/plain-text.ts';
import { tellLauncher } from '../playwright/launcher-link.ts';
import { lockRun, unlockRun } from '../run/lock.ts';
import { captureSettings } from './settings.ts';

function say(line: string): void {
  console.log(asOneLine(line));
}

/** Says of each task that it was captured, or why not. It knows no verdict to count. */
export default class CaptureReporter implements Reporter {
  readonly #folder = captureSettings().folder;
  #names: string[] = [];
  readonly #notes = new Set<string>();
  #done = 0;

  printsToStdio(): boolean {
    return true;
  }

  onBegin(_config: FullConfig, suite: Suite): void {
    lockRun(this.#folder);
    void tellLauncher(this.#folder);
    this.#names = suite.allTests().map(({ title }) => title);
    say(
      `Experimental: capturing trajectories of ${captureSettings().agent.name}. Tasks: ${this.#names.length}.`,
    );
  }

  onError({ message = '' }: TestError): void {
    console.error(withoutControls(message));
  }

  onTestEnd({ title }: TestCase, { status, error }: TestResult): void {
    this.#done += 1;
    if (status === 'skipped') return;
    const bundle = readBundle(bundleFolder(this.#folder, title));
    for (const note of bundle?.reportNotes ?? []) this.#notes.add(note);
    const reason = cut((bundle ? bundle.reason : error?.message) ?? '', 0, 300);
    say(
      `[${this.#done}] ${bundle?.status ?? 'not-run'}  ${bundle?.descriptor.taskId ?? title}${reason ? `: ${reason}` : ''}`,
    );
  }

  async onEnd(): Promise<void> {
    unlockRun(this.#folder);
    const statuses = groupBy(
      this.#names,
      (name) => readBundle(bundleFolder(this.#folder, name))?.status ?? 'not-run',
    );
    const isUnfinished =
      statuses.has('error') ||
      statuses.has('not-run') ||
      (this.#names.length === 0 && !captureSettings().options.shard);
    console.log();
    for (const [status, names] of statuses) say(`${status}: ${names.length}`);
    for (const note of this.#notes) say(`In a report of the agent, ${note}.`);
    say(`Bundles: ${this.#folder}`);
    say('Nothing was graded. A HAR holds cookies and passwords: look before you share one.');
    if (isUnfinished) say('Give the same command with --resume to finish the capture.');

    const isCutShort = statuses.has('crashed') || statuses.has('timeout');
    const status = isUnfinished ? EXIT.incomplete : isCutShort ? EXIT.failures : EXIT.fine;
    await tellLauncher(status);
  }
}
