import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import type { Download } from '@playwright/test';
import { cut } from '../util/plain-text.ts';

const LONGEST_TEXT = 50_000;
const LARGEST_READ = 4 * 1024 * 1024;

export interface DownloadedFile {
  name: string;
  /** It is removed with the trial's browser. */
  path: string;
  /** For a file of text: its first 50,000 characters. */
  text?: string;
}

async function read(download: Download): Promise<DownloadedFile> {
  const file = { name: download.suggestedFilename(), path: await download.path() };
  if ((await stat(file.path)).size > LARGEST_READ) return file;
  const bytes = await readFile(file.path);
  if (bytes.includes(0)) return file;
  return { ...file, text: cut(bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1'), 0, LONGEST_TEXT) };
}

/** An agent with a browser alone cannot open a file, so it is shown each one's text. */
export class Downloads {
  #running = 0;
  readonly #unseen: DownloadedFile[] = [];

  get areRunning(): boolean {
    return this.#running > 0;
  }

  add(download: Download): void {
    this.#running += 1;
    void read(download)
      .then((file) => this.#unseen.push(file))
      .catch(() => undefined)
      .finally(() => (this.#running -= 1));
  }

  /** Those that have arrived since the last call. */
  take(): DownloadedFile[] {
    return this.#unseen.splice(0);
  }
}
