import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import type { CommandInput } from '../../agent/protocol.ts';
import type { Account } from './clis/account.ts';
import { CliOutput } from './clis/cli-output.ts';
import { environmentFor } from './environment.ts';
import { watchProcess } from '../../processes/watchdog.ts';
import { LastLine, Output } from './output.ts';
import { killTree, MARK_VARIABLE, signalProcess } from '../../processes/process-tree.ts';

/** A line for the shell, or a program and its arguments. */
export type Command = string | [program: string, ...args: string[]];

export interface CommandEnd {
  status: number | null;
  signal: NodeJS.Signals | null;
  timedOut: boolean;
  stdout: string;
  stderr: string;
  /** Of standard output, whole even where that is cut. */
  lastLine: string;
  /** Set if the output is a coding CLI's. */
  account?: Account;
}

export interface CommandOptions {
  cwd: string;
  /** Removed if this process dies before the command has ended. */
  scratch: string;
  /** Kills the command at once. */
  signal: AbortSignal;
}

/** Between SIGTERM and SIGKILL. */
const GRACE_MS = 2000;

/** Runs a command agent once. When this returns, none of its processes is left. */
export async function runCommand(
  command: Command,
  input: CommandInput,
  options: CommandOptions,
): Promise<CommandEnd> {
  options.signal.throwIfAborted();
  const mark = randomUUID();
  const [program, ...args] = typeof command === 'string' ? [command] : command;
  const child = spawn(program, args, {
    shell: typeof command === 'string',
    cwd: options.cwd,
    env: { ...environmentFor(input), [MARK_VARIABLE]: mark },
    detached: true,
  });
  const exited = once(child, 'exit') as Promise<[number | null, NodeJS.Signals | null]>;
  const closed = new Promise((resolve) => child.once('close', resolve));
  const { pid } = child;
  // The spawn has failed, and this throws why.
  if (pid === undefined) throw new Error(String(await exited));

  const unwatch = watchProcess({ root: pid, mark, folder: options.scratch });
  const kill = (): void => killTree(pid, mark);
  options.signal.addEventListener('abort', kill);

  const [stdout, stderr, cli] = [new Output(), new Output(), new CliOutput()];
  const lastLine = new LastLine((line) => cli.addLine(line));
  const errorLines = new LastLine((line) => cli.addErrorLine(line));
  child.stdout.on('data', (chunk: Buffer) => stdout.add(chunk));
  child.stdout.on('data', (chunk: Buffer) => lastLine.add(chunk));
  child.stderr.on('data', (chunk: Buffer) => stderr.add(chunk));
  child.stderr.on('data', (chunk: Buffer) => errorLines.add(chunk));
  // A command need not read its input.
  child.stdin.on('error', () => undefined).end(`${JSON.stringify(input)}\n`);

  let timedOut = false;
  let timer: NodeJS.Timeout | undefined;
  if (input.timeoutMs > 0) {
    timer = setTimeout(() => {
      timedOut = true;
      signalProcess(-pid, 'SIGTERM');
      timer = setTimeout(kill, GRACE_MS);
    }, input.timeoutMs);
  }

  const [status, signal] = await exited;
  // The shell ends at once on SIGTERM, and its program may still be writing what it has used.
  if (timedOut && signal === 'SIGTERM')
    await Promise.race([closed, pause(GRACE_MS, undefined, { ref: false })]);
  clearTimeout(timer);
  options.signal.removeEventListener('abort', kill);
  kill();
  unwatch();
  // A process that has escaped us could hold the pipes open for ever.
  await Promise.race([closed, pause(GRACE_MS, undefined, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  lastLine.add(Buffer.from('\n'));
  return {
    status,
    signal,
    timedOut,
    stdout: String(stdout),
    stderr: String(stderr),
    lastLine: String(lastLine),
    account: cli.account,
  };
}
