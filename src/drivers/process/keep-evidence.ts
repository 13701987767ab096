import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { FILES } from '../../results/folder.ts';
import type { CommandEnd } from './run-command.ts';
import type { TimelineEntry } from '../../agent/planner/planner.ts';
import { filesIn } from '../../util/files-in.ts';
import { inEveryString, type Redact } from '../../util/secrets.ts';

const MOST_ARTIFACTS = 50;
const ARTIFACT_BYTES = 50 * 1024 * 1024;
export const ARTIFACT_LIMITS = `${MOST_ARTIFACTS} files or 50 MiB`;

export function keepOutput(folder: string, end: CommandEnd): void {
  for (const stream of ['stdout', 'stderr'] as const) {
    if (['', 'null', '{}'].includes(end[stream].trim())) continue;
    writeFileSync(path.join(folder, FILES[stream]), end[stream]);
  }
}

function escapeSign(sign: string): string {
  return `%${sign.charCodeAt(0).toString(16).padStart(2, '0').toUpperCase()}`;
}

/** Copies the plain files that the agent left in its artifacts folder, within the limits. Gives the number left out. */
export function keepArtifacts(folder: string, artifactsDir: string): number {
  let [kept, bytes, leftOut] = [0, 0, 0];
  for (const source of filesIn(artifactsDir)) {
    const { size } = lstatSync(source);
    if (kept >= MOST_ARTIFACTS || bytes + size > ARTIFACT_BYTES) {
      leftOut += 1;
      continue;
    }
    [kept, bytes] = [kept + 1, bytes + size];
    // GitHub refuses to upload a run if any file's name has one of these.
    const safe = path.relative(artifactsDir, source).replace(/[":<>|*?\r\n]/g, escapeSign);
    const name = path.join(FILES.artifacts, safe);
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    copyFileSync(source, path.join(folder, name));
  }
  return leftOut;
}

/** A planner's timeline as far as it got. A kill may have cut its last line short. */
export function readTimeline(file: string, redact: Redact): TimelineEntry[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line, inEveryString(redact)) as TimelineEntry);
}
