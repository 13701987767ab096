import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { RecordEntry, TrialRecord } from '../src/oracle/record.ts';

/** Keeps one trial's record, and writes each entry to disk as it arrives. */
export class Recorder {
  readonly #entries: RecordEntry[] = [];
  readonly #descriptor: number | undefined;
  #sealed = false;
  /** Why the copy on disk is not whole, if it is not. */
  diskError: unknown;
  /** In characters. */
  size = 0;

  constructor(file?: string) {
    this.#descriptor = file === undefined ? undefined : openSync(file, 'w');
  }

  get sealed(): boolean {
    return this.#sealed;
  }

  add(entry: RecordEntry): void {
    if (this.#sealed) return;
    const line = JSON.stringify(entry);
    this.size += line.length;
    // A copy, so that what is judged is what is on disk, whatever the site does to its objects.
    this.#entries.push(JSON.parse(line) as RecordEntry);
    try {
      // After a line that was cut short, any further one would only damage the file.
      if (this.#descriptor !== undefined && !this.diskError)
        writeFileSync(this.#descriptor, `${line}\n`);
    } catch (error) {
      this.diskError = error;
    }
  }

  seal(): TrialRecord {
    if (!this.#sealed) {
      this.add({ type: 'sealed' });
      this.#sealed = true;
      if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    }
    return this.#entries;
  }
}
