import { closeSync, existsSync, openSync, readSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { readJsonFile } from '../../util/read-file.ts';
import { writeJson } from '../../util/write-file.ts';
import { KEPT_BYTES } from '../process/output.ts';

/** How long a server may take until it listens. */
export const LOAD_LIMIT_MS = 600_000;

interface Notes {
  /** A server that we started: where it listens, or why it never did. */
  server: { url: string; pid: number } | { failure: string };
  /** A trial that overran, and which the server has not said that it has dropped. */
  overrun: { trialId: string; pid?: number };
  /** The last server that we ended for an overrun. */
  ended: { pid: number };
}

/** What the runner and its workers know of an agent's server. Workers come and go, so it is a folder. */
export class ServerState {
  readonly logFile: string;
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.logFile = path.join(folder, 'log');
  }

  read<Name extends keyof Notes>(name: Name): Notes[Name] | undefined {
    try {
      return readJsonFile(path.join(this.#folder, name)) as Notes[Name];
    } catch {
      return undefined;
    }
  }

  write<Name extends keyof Notes>(name: Name, note: Notes[Name] | undefined): void {
    if (note) writeJson(path.join(this.#folder, name), note);
    else rmSync(path.join(this.#folder, name), { force: true });
  }

  get logLength(): number {
    return existsSync(this.logFile) ? statSync(this.logFile).size : 0;
  }

  /** The end of what has been logged since the log had that length. */
  logSince(length: number): string {
    const end = this.logLength;
    const bytes = Buffer.alloc(Math.min(end - length, 2 * KEPT_BYTES));
    if (bytes.length === 0) return '';
    const file = openSync(this.logFile, 'r');
    readSync(file, bytes, { position: end - bytes.length });
    closeSync(file);
    if (bytes.length === end - length) return bytes.toString();
    // Half a word at the cut could be half a key, which no one could then recognise and hide.
    return `[… the beginning is left out …]\n${bytes.toString().replace(/^\S{0,256}/, '')}`;
  }
}
