import { withoutControls } from '../src/util/plain-text.ts';
import type { Trial } from '../src/results/format.ts';
import { dollars, seconds } from './numbers.ts';

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** One line for each trial that ends, with the passes, the cost and the time that is left at the pace so far. */
export class Progress {
  readonly #total: number;
  readonly #workers: number;
  #began: number | undefined;
  #done = 0;
  #passed = 0;
  #costUsd: number | undefined;

  constructor(total: number, workers: number, agent: string) {
    this.#total = total;
    this.#workers = Math.min(workers, total);
    console.log(
      withoutControls(`\nAgent: ${agent}. Trials: ${total}. Workers: ${this.#workers}.\n`),
    );
  }

  show(trial: Trial, isRetry: boolean): void {
    const { task, project, seed, level, fault, outcome, durationMs, usage } = trial;
    // The workers start only once, so their start is no part of the pace.
    this.#began ??= Date.now() - durationMs;
    if (!isRetry) this.#done += 1;
    if (outcome === 'passed') this.#passed += 1;
    if (usage?.costUsd !== undefined) this.#costUsd = (this.#costUsd ?? 0) + usage.costUsd;
    const left = this.#total - this.#done;
    const paceIsKnown = left > 0 && this.#done >= this.#workers;
    const parts = [
      `${this.#done}/${this.#total}`.padStart(String(this.#total).length * 2 + 1),
      outcome.padEnd(9),
      project.padEnd(12),
      [task, level && `(level ${level})`, seed && `(seed ${seed})`, fault && `(fault ${fault})`]
        .filter(Boolean)
        .join(' ')
        .padEnd(46),
      seconds(durationMs).padStart(7),
      `${this.#passed} passed so far`,
      this.#costUsd !== undefined && dollars(this.#costUsd),
      paceIsKnown && `about ${duration(((Date.now() - this.#began) / this.#done) * left)} left`,
    ];
    console.log(parts.filter(Boolean).join('  '));
  }
}
