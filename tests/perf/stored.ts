// Measures merge, compare and report on made-up stored runs:
//   npx jiti tests/perf/stored.ts [SIZE...] [--shape seeds|repeats|faults] [--keep] [--bin FILE]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { alignColumns } from '../../reporters/terminal.ts';
import { PACKAGE_ROOT } from '../../src/util/package.ts';
import { measure } from './stored/measure.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    shape: { type: 'string', default: 'seeds' },
    keep: { type: 'boolean', default: false },
    bin: { type: 'string', default: path.join(PACKAGE_ROOT, 'bin/pruefstand.js') },
  },
});
const sizes = positionals.length > 0 ? positionals.map(Number) : [10_000, 100_000];
if (!sizes.every((size) => Number.isInteger(size) && size > 0))
  throw new Error('Each size must be a whole number of trials.');
const bin = path.resolve(values.bin);

/** In a process of its own, since a child's peak RSS begins at that of its parent. */
function synthesise(folder: string, size: number): number {
  const jiti = path.join(PACKAGE_ROOT, 'node_modules/jiti/lib/jiti-cli.mjs');
  const script = path.join(PACKAGE_ROOT, 'tests/perf/stored/synthesise.ts');
  return Number(execFileSync(process.execPath, [jiti, script, folder, String(size), values.shape]));
}

function rowsFor(folder: string, size: number): string[][] {
  const trials = synthesise(folder, size);
  const shards = readdirSync(path.join(folder, 'shards')).map((name) => `shards/${name}`);
  const rows = [
    ['merge', ...shards, '--out', 'merged'],
    ['compare', 'merged', 'after.json'],
    ['report', 'merged'],
  ].map(([command = '', ...args]) => {
    const { wallMs, cpuMs, peakBytes } = measure(bin, [command, ...args], folder);
    const figures = [wallMs / 1000, cpuMs / 1000, wallMs / trials];
    return [
      String(trials),
      command,
      ...figures.map((figure) => figure.toFixed(2)),
      (peakBytes / 1e6).toFixed(0),
    ];
  });
  for (const file of ['results.json', 'site/index.html']) {
    const { size: bytes } = statSync(path.join(folder, 'merged', file));
    console.log(`${trials} trials: ${file} has ${Math.round(bytes / 1000)} kB.`);
  }
  return rows;
}

// A checkout builds on its first call, which is not what is measured.
execFileSync(process.execPath, [bin, '--version']);
const rows = sizes.flatMap((size) => {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'pruefstand-stored-'));
  try {
    return rowsFor(folder, size);
  } finally {
    if (values.keep) console.log(`Kept ${folder}.`);
    else rmSync(folder, { recursive: true, force: true });
  }
});
console.log(alignColumns(['Trials', 'Command', 'Wall s', 'CPU s', 'ms a trial', 'Peak MB'], rows));
