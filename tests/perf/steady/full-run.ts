import { cpSync, rmSync } from 'node:fs';
import type { Run } from '../../../src/results/format.ts';
import { newFolder, pruefstand, requireStatus, resultsIn } from '../programs.ts';
import { descendantsOf, procFile } from './processes.ts';

export interface FullRun {
  trials: Run['trials'];
  seconds: number;
  /** The most that Playwright's runner and any one worker have held, in MB. */
  peaks: { runner: number; worker: number };
}

const KINDS = { runner: 'standalone.config', worker: 'workerProcessEntry' } as const;

/** Both suites in both projects, with the reference agent. `BENCH_KEEP` names a folder for the results. */
export async function fullRun(flags: string[]): Promise<FullRun> {
  const out = newFolder();
  const running = pruefstand(['run', '--out', out, ...flags]);
  const peaks = { runner: 0, worker: 0 };
  const watch = setInterval(() => {
    for (const { pid, command } of descendantsOf(running.child.pid)) {
      const kind = (['runner', 'worker'] as const).find((name) => command.includes(KINDS[name]));
      const kilobytes = kind && /VmHWM:\s+(\d+)/.exec(procFile(pid, 'status'))?.[1];
      if (kilobytes) peaks[kind] = Math.max(peaks[kind], Math.round(Number(kilobytes) / 1024));
    }
  }, 500);
  const { seconds } = requireStatus(await running, 0, 1, 3);
  clearInterval(watch);
  const { id, trials } = resultsIn(out);
  if (process.env.BENCH_KEEP) cpSync(out, `${process.env.BENCH_KEEP}/${id}`, { recursive: true });
  rmSync(out, { recursive: true });
  return { trials, seconds, peaks };
}
