import { setTimeout as pause } from 'node:timers/promises';
import { freePort, POLL_MS, ServerProcess } from '../../processes/server-process.ts';
import { cut, QUOTED_LENGTH } from '../../util/plain-text.ts';
import { LOAD_LIMIT_MS, ServerState } from './server-state.ts';

/** Runs the server until it ends or is stopped. Says whether it came to listen. */
async function runOnce(
  command: string,
  cwd: string,
  folder: string,
  stop: AbortSignal,
): Promise<boolean> {
  const state = new ServerState(folder);
  const [port, logged] = [await freePort(), state.logLength];
  const url = `http://localhost:${port}/`;
  const server = new ServerProcess({ command, cwd, port, logFile: state.logFile, folder });
  const isAlive = (): boolean => server.isAlive && !stop.aborted;

  const listens = await server.comesToListen(url, LOAD_LIMIT_MS, stop);
  if (listens) {
    state.write('server', { url, pid: server.pid });
    while (isAlive()) await pause(POLL_MS);
    state.write('server', undefined);
  } else {
    const how = isAlive()
      ? `did not listen on $PORT within ${LOAD_LIMIT_MS / 1000} s`
      : 'ended before it listened on $PORT';
    state.write('server', {
      failure: `The agent's server ${how}.\n${cut(state.logSince(logged), -QUOTED_LENGTH)}`.trim(),
    });
  }
  await server.stop();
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
