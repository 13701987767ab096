import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { urlToHttpOptions } from 'node:url';
import { childEnvironment } from './environment.ts';
import { killTree, MARK_VARIABLE, signalProcess } from './process-tree.ts';
import { watchProcess } from './watchdog.ts';

export const POLL_MS = 50;
const GRACE_MS = 2000;

export async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export function isListening(url: string): Promise<boolean> {
  const { hostname, port, protocol } = urlToHttpOptions(new URL(url));
  const socket = connect(Number(port ?? (protocol === 'https:' ? 443 : 80)), hostname ?? '');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

export interface ServerCommand {
  /** A line for the shell, which listens on `$PORT`. */
  command: string;
  cwd?: string;
  port: number;
  env?: NodeJS.ProcessEnv;
  /** Both of its outputs are added to this file. */
  logFile: string;
  /** Removed if our process dies before it has stopped the server. */
  folder: string;
}

/** A user's server. None of its processes outlives `stop`, or our own process. */
export class ServerProcess {
  readonly #child: ChildProcess;
  readonly #mark = randomUUID();
  readonly #exited: Promise<unknown>;
  readonly #unwatch: () => void;

  constructor({ command, cwd, port, env, logFile, folder }: ServerCommand) {
    const log = openSync(logFile, 'a');
    this.#child = spawn(command, {
      shell: true,
      cwd,
      env: {
        // Python would hold its output back, and the log would lack the lines that matter.
        PYTHONUNBUFFERED: '1',
        ...childEnvironment(),
        ...env,
        PORT: String(port),
        HOST: '127.0.0.1',
        [MARK_VARIABLE]: this.#mark,
      },
      detached: true,
      stdio: ['ignore', log, log],
    });
    closeSync(log);
    this.#exited = once(this.#child, 'exit').catch(() => undefined);
    this.#unwatch = this.pid
      ? watchProcess({ root: this.pid, mark: this.#mark, folder })
      : () => undefined;
  }

  /** 0 if it could not be started. */
  get pid(): number {
    return this.#child.pid ?? 0;
  }

  get isAlive(): boolean {
    return this.pid > 0 && this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** Says whether it came to listen before it ended, the time was up or `stop` was aborted. */
  async comesToListen(url: string, limitMs: number, stop?: AbortSignal): Promise<boolean> {
    const end = Date.now() + limitMs;
    for (; this.isAlive && !stop?.aborted && Date.now() < end; await pause(POLL_MS))
      if (await isListening(url)) return true;
    return false;
  }

  async stop(): Promise<void> {
    if (this.pid > 0) {
      signalProcess(-this.pid, 'SIGTERM');
      await Promise.race([this.#exited, pause(GRACE_MS, undefined, { ref: false })]);
      killTree(this.pid, this.#mark);
    }
    this.#unwatch();
  }
}
