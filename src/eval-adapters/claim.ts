import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { filesIn } from '../util/files-in.ts';
import { readTextFile } from '../util/read-file.ts';
import type { Bundle } from './bundle.ts';
import { readCaptures, type Captures } from './store.ts';

export interface Condition {
  name: string;
  holds: boolean;
  /** What is recorded, or what is lacking. */
  detail: string;
}

export interface ClaimCheck {
  holds: boolean;
  bundles: number;
  bundlesHash: string;
  conditions: Condition[];
  scoreClaim: null;
}

/** Names that stand for whatever is newest. */
const MOVING = /(?:^|[^a-z])(?:latest|nightly|unknown|dev|main|master|head)$/i;

function digest(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Covers every file of every bundle, and not where the capture lies. */
function hashOfBundles({ bundles }: Captures): string {
  const lines = bundles.flatMap(({ name, folder }) =>
    filesIn(folder, { links: true }).map(
      (file) =>
        `${name}/${path.relative(folder, file).split(path.sep).join('/')} ${digest(readFileSync(file))}`,
    ),
  );
  return digest(lines.sort().join('\n'));
}

function fixed(
  name: string,
  { bundles }: Captures,
  valueOf: (provenance: Bundle['provenance']) => string | false | null,
): Condition {
  const values = [...new Set(bundles.map(({ bundle }) => valueOf(bundle.provenance)))];
  const [value] = values;
  if (!value || !values.every(Boolean))
    return { name, holds: false, detail: 'not every bundle records it' };
  if (values.length > 1)
    return { name, holds: false, detail: `the bundles record ${values.length} different ones` };
  return MOVING.test(value)
    ? { name, holds: false, detail: `${value} can change` }
    : { name, holds: true, detail: value };
}

function taskSet(captures: Captures): Condition {
  const condition = fixed('task set with hash', captures, ({ taskSetHash }) => taskSetHash);
  const { length } = captures.lacking;
  return condition.holds && length > 0
    ? { ...condition, holds: false, detail: `${length} of its tasks have no bundle` }
    : condition;
}

/** Its name and its address, since a person may be given by either. */
function waysToName(person: string): string[] {
  return person
    .normalize('NFKC')
    .toLowerCase()
    .split(/[<>()]/)
    .map((part) => part.replace(/[^\p{L}\p{N}@]/gu, ''))
    .filter(Boolean);
}

function reviewProblem(file: string, hash: string): string | undefined {
  if (!existsSync(file)) return `there is no ${file}`;
  const text = readTextFile(file);
  const [bound, author = '', signer = ''] = ['Bundles', 'Author', 'Signed-off-by'].map((label) =>
    new RegExp(`^[-* \\t]*${label}:[* \\t]*(.*)$`, 'im').exec(text)?.[1]?.trim(),
  );
  if (!bound?.toLowerCase().includes(hash)) return `${file} has no line "Bundles: ${hash}"`;
  if (waysToName(author).length === 0) return `${file} has no line "Author: …"`;
  if (waysToName(signer).length === 0) return `${file} has no line "Signed-off-by: …"`;
  const isAuthor = waysToName(signer).some((way) => waysToName(author).includes(way));
  return isAuthor ? `${file} is signed by its author` : undefined;
}

/** Says which of the five conditions for a claim hold. It reads, and changes nothing. */
export function checkClaim(folders: readonly string[], reviewFile: string): ClaimCheck {
  const captures = readCaptures(folders);
  const bundlesHash = hashOfBundles(captures);
  const problem =
    captures.bundles.length > 0
      ? reviewProblem(reviewFile, bundlesHash)
      : 'there are no bundles to review';
  const conditions = [
    fixed(
      'fixed planner version',
      captures,
      ({ agent: { name, version, hash } }) =>
        version && [name, hash && `(${hash.slice(0, 12)})`, version].filter(Boolean).join(' '),
    ),
    fixed('fixed model version', captures, ({ model }) => model),
    fixed(
      'fixed environment and browser fingerprint',
      captures,
      ({ environment }) =>
        'browser' in environment && 'userAgent' in environment && JSON.stringify(environment),
    ),
    taskSet(captures),
    { name: 'review by someone else', holds: problem === undefined, detail: problem ?? reviewFile },
  ];
  return {
    holds: conditions.every(({ holds }) => holds),
    bundles: captures.bundles.length,
    bundlesHash,
    conditions,
    scoreClaim: null,
  };
}
