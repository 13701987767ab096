import { createJiti } from 'jiti';
import { Node, type SourceFile } from 'ts-morph';
import { describeIssues, messageOf } from '../../src/util/errors.ts';
import { dryRunSchema } from '../../src/eval-adapters/descriptor.ts';
import { findingAt, type Finding } from './finding.ts';
import { claimsInText } from './wording.ts';

/** A task may speak of anything. */
const TASK_TEXT = 'Find the leaderboard, and the score: 9 in it.';

/** Made-up rows of each shape, with answer keys. Every adapter must make descriptors of one shape. */
const SAMPLES = [
  { id: 'Site--0', web: 'https://site.example/', ques: TASK_TEXT, 'Final answer': 'the key' },
  {
    task_id: 0,
    sites: ['shopping'],
    start_url: '__SHOPPING__',
    intent: TASK_TEXT,
    image: 'a.png',
    eval: { reference_url: 'the key' },
  },
  {
    task_id: 1,
    sites: ['map'],
    start_urls: ['__MAP__', '__MAP__/b'],
    intent: TASK_TEXT,
    eval: [{ expected: 'the key' }],
  },
  {
    annotation_id: 'a',
    website: 'site',
    confirmed_task: TASK_TEXT,
    action_reprs: ['[a]  the key -> CLICK'],
  },
  {
    task_id: 'b',
    website: 'https://site.example/',
    confirmed_task: TASK_TEXT,
    reference_length: 2,
  },
];

type DryRun = (text: string, options?: { limit: number }) => unknown;

function problemOf(output: unknown): string | undefined {
  const { data, error } = dryRunSchema.safeParse(output);
  if (error) return describeIssues(error, 'its result');
  if (data.descriptors.length === 0) return 'it gives no descriptor';
  const rest = JSON.stringify(data).replaceAll(TASK_TEXT, '');
  if (rest.includes('the key')) return 'its result holds an answer key';
  return claimsInText(rest).map(([words]) => `its result holds "${words}"`)[0];
}

async function dryRunProblem(dryRun: DryRun): Promise<string | undefined> {
  const outputs: unknown[] = [];
  for (const row of SAMPLES) {
    const line = JSON.stringify(row);
    try {
      outputs.push(await dryRun(line), await dryRun([line, line, line].join('\n'), { limit: 2 }));
    } catch {
      // These rows are another benchmark's.
    }
  }
  return outputs.length > 0
    ? outputs.map(problemOf).find(Boolean)
    : 'it takes none of the sample rows in gates/no-score-claims/outputs.ts';
}

/** An adapter's dry run is an export that is named for its benchmark. */
export function dryRunsIn(file: SourceFile): [string, Node][] {
  return [...file.getExportedDeclarations()].flatMap(([name, [declaration]]) => {
    const isOwn =
      declaration?.getSourceFile() === file && /^dryRun(?!Rows$|Text$|Schema$)/.test(name);
    return isOwn ? [[name, declaration] satisfies [string, Node]] : [];
  });
}

/** Imports the file, and checks what each of its dry runs gives. */
export async function outputFindings(file: SourceFile): Promise<Finding[]> {
  const dryRuns = dryRunsIn(file);
  const isAdapter = [...file.getExportedDeclarations().values()]
    .flat()
    .some(
      (declaration) =>
        Node.isVariableDeclaration(declaration) &&
        declaration.getSourceFile() === file &&
        declaration.getType().getProperty('toDescriptor'),
    );
  if (dryRuns.length === 0)
    return isAdapter ? [findingAt(file, 'an adapter must export its dry run')] : [];
  try {
    const module = await createJiti(import.meta.url).import<Record<string, DryRun>>(
      file.getFilePath(),
    );
    const findings: Finding[] = [];
    for (const [name, declaration] of dryRuns) {
      const problem = await dryRunProblem(module[name] as DryRun);
      if (problem) findings.push(findingAt(declaration, `${name}: ${problem}`));
    }
    return findings;
  } catch (error) {
    return [findingAt(file, `it cannot be imported: ${messageOf(error)}`)];
  }
}
