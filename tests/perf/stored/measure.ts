import { spawnSync } from 'node:child_process';

export interface Cost {
  wallMs: number;
  cpuMs: number;
  peakBytes: number;
}

// Node tells a parent nothing of a child's use, so the child says it on a descriptor of its own.
const TELL_USAGE = `import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs one `pruefstand` command to its end. */
export function measure(bin: string, args: readonly string[], cwd: string): Cost {
  const began = performance.now();
  const { status, stderr, output } = spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(TELL_USAGE)}`, bin, ...args],
    { cwd, encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe', 'pipe'] },
  );
  const wallMs = performance.now() - began;
  // The made-up runs have failures, so 1 is as right as 0.
  if ((status !== 0 && status !== 1) || stderr !== '')
    throw new Error(`${args[0]} ended with ${status}.\n${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    output[3] ?? '',
  ) as NodeJS.ResourceUsage;
  return { wallMs, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024 };
}
