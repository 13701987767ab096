import { RECEIVER, type SiteData, type TrialData, type TrialRow } from '../site/data-format.ts';
import { keyText } from '../../src/results/trials.ts';

const MOST_CHUNKS_KEPT = 20;

const chunks = new Map<string, Promise<TrialData[]>>();

Object.assign(window, {
  [RECEIVER]: (packed: string) => Object.assign(document.currentScript ?? {}, { packed }),
});

async function loadFile<Data>(file: string): Promise<Data> {
  const script: HTMLScriptElement & { packed?: string } = document.createElement('script');
  await new Promise((ended) => {
    Object.assign(script, { src: file, onload: ended, onerror: ended });
    document.head.append(script);
  });
  script.remove();
  if (script.packed === undefined) throw new Error(`${file} could not be loaded.`);
  const bytes = Uint8Array.from(atob(script.packed), (sign) => sign.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(unpacked).json() as Promise<Data>;
}

export function loadSite(): Promise<SiteData> {
  chunks.clear();
  return loadFile('data/runs.js');
}

export async function loadTrial(run: number, row: TrialRow): Promise<TrialData> {
  const file = `data/${run}-${row.chunk}.js`;
  const chunk = chunks.get(file) ?? loadFile<TrialData[]>(file);
  // A map keeps the order of its entries, so the first is the one unused for longest.
  chunks.delete(file);
  chunks.set(file, chunk);
  if (chunks.size > MOST_CHUNKS_KEPT) chunks.delete(chunks.keys().next().value ?? '');
  const found = (await chunk).find(({ trial }) => keyText(trial) === keyText(row));
  if (!found) throw new Error(`${file} does not hold this trial. Load the page again.`);
  return found;
}
