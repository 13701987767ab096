import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { pruefstand } from '../self/support/processes.ts';

/** Starts `pruefstand env`, which stores episodes only if `args` say so. */
export async function serveEnv(args = []) {
  const ended = pruefstand(['env', ...args], { env: { PRUEFSTAND_OUT: undefined } });
  const { child, seen } = ended;
  await expect
    .poll(() => seen.stdout.includes('\n') || child.exitCode !== null, {
      timeout: 60_000,
      intervals: [50],
    })
    .toBe(true);
  const [url] = seen.stdout.split('\n');
  expect(url, seen.output).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\w{32,}$/);
  return { url, child, stop: (signal = 'SIGINT') => (child.kill(signal), ended) };
}

/** All that descend from a process, parents first. */
export function processesUnder(root) {
  const all = execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => /(\d+)\s+(\d+)\s+(.*)/.exec(line) ?? [])
    .map(([, pid, parent, command]) => ({ pid: Number(pid), parent: Number(parent), command }));
  const under = (pid) =>
    all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...under(child.pid)]);
  return under(root);
}

/** The process id of a server's own browser: not the script that starts it, nor one of its helpers. */
export function browserOf({ child }) {
  const isBrowser = ({ command }) => /--remote-debugging/.test(command) && !/--type=/.test(command);
  return processesUnder(child.pid).findLast(isBrowser).pid;
}
