import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';
import type { CommandEnd } from './run-command.ts';
import type { TimelineEntry } from '../../agent/planner/planner.ts';
import type { Redact } from '../../util/secrets.ts';

const MOST_ARTIFACTS = 50;
const ARTIFACT_BYTES = 50 * 1024 * 1024;

export async function keepOutput(folder: string, end: CommandEnd): Promise<void> {
  for (const stream of ['stdout', 'stderr'] as const) {
    if (['', 'null'].includes(end[stream].trim())) continue;
    const file = path.join(folder, `${stream}.txt`);
    writeFileSync(file, end[stream]);
    await test.info().attach(`agent ${stream}`, { path: file, contentType: 'text/plain' });
  }
}

/** Copies the plain files that the agent left in its artifacts folder, as far as the limits allow. */
export async function keepArtifacts(folder: string, artifactsDir: string): Promise<void> {
  if (!existsSync(artifactsDir)) return;
  let [kept, bytes, leftOut] = [0, 0, 0];
  for (const entry of readdirSync(artifactsDir, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const source = path.join(entry.parentPath, entry.name);
    const { size } = lstatSync(source);
    if (kept >= MOST_ARTIFACTS || bytes + size > ARTIFACT_BYTES) {
      leftOut += 1;
      continue;
    }
    [kept, bytes] = [kept + 1, bytes + size];
    const name = path.join('artifacts', path.relative(artifactsDir, source));
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    copyFileSync(source, path.join(folder, name));
    await test.info().attach(name, { path: path.join(folder, name) });
  }
  if (leftOut > 0) {
    const description = `${leftOut} files were left out, beyond ${MOST_ARTIFACTS} files or 50 MiB`;
    test.info().annotations.push({ type: 'artifacts', description });
  }
}

/** A planner's timeline as far as it got. A kill may have cut its last line short. */
export function readTimeline(file: string, redact: Redact): TimelineEntry[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  const hide = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? redact(value) : value;
  return lines.map((line) => JSON.parse(line, hide) as TimelineEntry);
}
