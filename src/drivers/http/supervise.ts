import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { cut } from '../../util/plain-text.ts';
import { agentEnvironment } from '../process/environment.ts';
import { killTree, MARK_VARIABLE, signalProcess } from '../process/process-tree.ts';
import { watchProcess } from '../process/watchdog.ts';
import { LOAD_LIMIT_MS, ServerState } from './server-state.ts';

const POLL_MS = 50;
const GRACE_MS = 2000;
const LAST_WORDS = 1500;

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export function isListening(url: string): Promise<boolean> {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Runs the server until it ends or is stopped. Says whether it came to listen. */
async function runOnce(
  command: string,
  cwd: string,
  folder: string,
  stop: AbortSignal,
): Promise<boolean> {
  const state = new ServerState(folder);
  const [port, mark, logged] = [await freePort(), randomUUID(), state.logLength];
  const url = `http://localhost:${port}/`;
  const log = openSync(state.logFile, 'a');
  // Python would hold its output back, and a trial's lines would come with a later trial.
  const env = {
    PYTHONUNBUFFERED: '1',
    ...agentEnvironment(),
    PORT: String(port),
    HOST: '127.0.0.1',
    [MARK_VARIABLE]: mark,
  };
  const child = spawn(command, {
    shell: true,
    cwd,
    env,
    detached: true,
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  const exited = once(child, 'exit').catch(() => undefined);
  const { pid = 0 } = child;
  const unwatch = watchProcess({ root: pid, mark, folder });
  const isAlive = (): boolean =>
    pid > 0 && child.exitCode === null && child.signalCode === null && !stop.aborted;

  let listens = false;
  for (
    const end = Date.now() + LOAD_LIMIT_MS;
    isAlive() && Date.now() < end && !listens;
    await pause(POLL_MS)
  )
    listens = await isListening(url);
  if (listens) {
    state.write('server', { url, pid });
    while (isAlive()) await pause(POLL_MS);
    state.write('server', undefined);
  } else {
    const how = isAlive()
      ? `did not listen on $PORT within ${LOAD_LIMIT_MS / 1000} s`
      : 'ended before it listened on $PORT';
    state.write('server', {
      failure: `The agent's server ${how}.\n${cut(state.logSince(logged), -LAST_WORDS)}`.trim(),
    });
  }
  if (pid > 0) {
    signalProcess(-pid, 'SIGTERM');
    await Promise.race([exited, pause(GRACE_MS, undefined, { ref: false })]);
    killTree(pid, mark);
  }
  unwatch();
  return listens;
}

/** Starts an agent's server, and again whenever it ends, unless it never listened. Gives the function that stops it. */
export function supervise(command: string, cwd: string, folder: string): () => Promise<void> {
  const stop = new AbortController();
  const running = (async () => {
    while (!stop.signal.aborted && (await runOnce(command, cwd, folder, stop.signal)));
  })();
  return () => {
    stop.abort();
    return running;
  };
}
