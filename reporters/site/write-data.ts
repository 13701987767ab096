import { copyFileSync, linkSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { trialFolder } from '../../src/results/folder.ts';
import type { Run } from '../../src/results/format.ts';
import type { TrialData, TrialRow } from './data-format.ts';
import { bareData, dataScript, readTrialData, rowOf } from './data.ts';

export interface Source {
  run: Run;
  folder: string;
}

/** A data file ends at either. The viewer loads one to show a trial. */
const TRIALS_A_CHUNK = 250;
const CHARACTERS_A_CHUNK = 1_000_000;

/** For each run. Reading the files of more passes would make a large run's report slow. */
const MOST_PASSES_WITH_FILES = 5000;

/** For each run. Further screenshots are shown from the run's folder, and are not published with the site. */
const MOST_PICTURES = 20_000;

/** A hard link takes no space. Another disk, or one without links, gets a copy. */
function share(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}

/** Each trial's data with its place in the run. Those that did not pass come first, and so are whole. */
function* dataOf(
  site: string,
  { run, folder }: Source,
  number: number,
): Generator<[number, TrialData]> {
  let [pictures, passes] = [0, 0];
  for (const passed of [false, true])
    for (const [at, trial] of run.trials.entries()) {
      if ((trial.outcome === 'passed') !== passed) continue;
      if (passed && (passes += 1) > MOST_PASSES_WITH_FILES) {
        yield [at, bareData(trial)];
        continue;
      }
      const own = trialFolder(folder, trial);
      const data = readTrialData(trial, own, `data/pictures/${number}-${at}-`);
      pictures += data.pictures.length;
      if (pictures <= MOST_PICTURES)
        for (const name of data.pictures)
          share(path.join(own, name), path.join(site, data.picturePrefix + name));
      else
        data.picturePrefix = `${path.relative(site, own).split(path.sep).map(encodeURIComponent).join('/')}/`;
      yield [at, data];
    }
}

function writeChunks(site: string, source: Source, number: number): TrialRow[] {
  const rows = new Array<TrialRow>(source.run.trials.length);
  let chunk: TrialData[] = [];
  let [chunks, characters] = [0, 0];
  const flush = (): void => {
    writeFileSync(path.join(site, `data/${number}-${chunks}.js`), dataScript(chunk));
    [chunk, chunks, characters] = [[], chunks + 1, 0];
  };
  for (const [at, data] of dataOf(site, source, number)) {
    rows[at] = rowOf(data.trial, chunks);
    for (const text of Object.values(data.texts)) characters += text.length;
    if (chunk.push(data) >= TRIALS_A_CHUNK || characters >= CHARACTERS_A_CHUNK) flush();
  }
  flush();
  return rows;
}

/** Writes all that the viewer draws a trial's page from. */
export function writeData(
  site: string,
  sources: readonly Source[],
  names: readonly string[],
): void {
  rmSync(path.join(site, 'data'), { recursive: true, force: true });
  mkdirSync(path.join(site, 'data/pictures'), { recursive: true });
  const runs = sources.map((source, at) => ({
    name: names[at] ?? '',
    rows: writeChunks(site, source, at),
  }));
  writeFileSync(path.join(site, 'data/runs.js'), dataScript({ runs }));
}
