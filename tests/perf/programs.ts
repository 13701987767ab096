import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { PACKAGE_ROOT } from '../../src/util/package.ts';
import type { Run } from '../../src/results/format.ts';

/** The working folder of every program that a benchmark starts. */
export const WORK = mkdtempSync(path.join(os.tmpdir(), 'bench-'));
process.on('exit', () => rmSync(WORK, { recursive: true, force: true }));

export interface Timed {
  status: number | null;
  seconds: number;
  /** Each line of output, with the second at which it came. */
  lines: { at: number; text: string }[];
}

export type Running = Promise<Timed> & { child: ChildProcess; lines: Timed['lines'] };

export function timed(program: string, args: string[], env: NodeJS.ProcessEnv = {}): Running {
  const began = performance.now();
  const now = (): number => (performance.now() - began) / 1000;
  const child = spawn(program, args, {
    cwd: WORK,
    // A test may call this, and the program must not take itself for that test's worker.
    env: { ...process.env, TEST_WORKER_INDEX: undefined, FORCE_COLOR: undefined, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const lines: Timed['lines'] = [];
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on('line', (text) => lines.push({ at: now(), text }));
  const ended = once(child, 'close').then(([status]) => ({ status, seconds: now(), lines }));
  return Object.assign(ended, { child, lines });
}

export function requireStatus(ended: Timed, ...fine: number[]): Timed {
  if (fine.includes(ended.status ?? -1)) return ended;
  const tail = ended.lines.slice(-40).map(({ text }) => text);
  throw new Error(`A program ended with status ${ended.status}:\n${tail.join('\n')}`);
}

/** The command as the package has it, without the checkout's look for changed sources. */
export function pruefstand(args: string[], env?: NodeJS.ProcessEnv): Running {
  return timed(process.execPath, [path.join(PACKAGE_ROOT, 'dist/src/cli/main.js'), ...args], env);
}

export function newFolder(): string {
  return mkdtempSync(path.join(WORK, 'run-'));
}

export function resultsIn(folder: string): Run {
  return JSON.parse(readFileSync(path.join(folder, 'results.json'), 'utf8'));
}

/** The progress lines of a run: one for each trial that has ended. */
export function trialEnds({ lines }: Pick<Timed, 'lines'>): Timed['lines'] {
  return lines.filter(({ text }) => /^ *\d+\/\d+ {2}/.test(text));
}

/** The numbers of the lines that begin with this word. */
export function figuresIn({ lines }: Timed, word: string): number[] {
  return lines.flatMap(({ text }) =>
    text.startsWith(`${word} `) ? Number(text.slice(word.length)) : [],
  );
}
