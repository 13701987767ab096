import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Folders for an agent. Playwright's own is named after the test, which gives the task away. */
export class Scratch {
  #root: string | undefined;

  folder(name = ''): string {
    this.#root ??= mkdtempSync(path.join(os.tmpdir(), 'work-'));
    const folder = path.join(this.#root, name);
    mkdirSync(folder, { recursive: true });
    return folder;
  }

  remove(): void {
    if (this.#root) rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  }
}
