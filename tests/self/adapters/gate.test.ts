import path from 'node:path';
import { expect, test } from '@playwright/test';
import { Command } from 'commander';
import { adapterFindings, helpFindings } from '../../../gates/no-score-claims/gate.ts';
import { proseFindings } from '../../../gates/no-score-claims/wording.ts';
import { project } from '../support/agents.ts';
import { workFolder } from '../support/processes.ts';

const FOLDER = 'src/eval-adapters';
const GOOD = 'const good = { scoreClaim: null };';
const DESCRIPTOR =
  "{ adapter: 'a', schemaVersion: '1', taskId: '0', url: null, instruction: JSON.parse(text.split('\\n')[0]).ques ?? '', scoreClaim: null }";

const adapter = (descriptors, more = '') =>
  `export const dryRunMine = (text) => ({ adapter: 'a', total: 1, materialised: 1, descriptors: [${descriptors}], ${more} scoreClaim: null });`;

async function findingsByFile(files) {
  const placed = Object.entries(files).map(([name, source]) => [
    path.join(FOLDER, name),
    `${source}\nexport {};`,
  ]);
  const options = {
    allowJs: true,
    module: 'nodenext',
    allowImportingTsExtensions: true,
    noEmit: true,
    strict: true,
    types: [],
    lib: ['es2023'],
  };
  project({
    'tsconfig.json': JSON.stringify({ compilerOptions: options }),
    ...Object.fromEntries(placed),
  });
  const found = {};
  for (const { file, line, column, problem } of await adapterFindings(workFolder()))
    (found[path.relative(workFolder(FOLDER), file)] ??= []).push(`${line}:${column} ${problem}`);
  return found;
}

const PLANTED = {
  'deep/er/number.ts': '\n  const a = { scoreClaim: 1 };',
  'other.mjs': 'const a = { "scoreClaim": 1 };',
  'cast.ts': 'const a = { scoreClaim: 1 as any as null };',
  'cast-null.ts': 'const a = { scoreClaim: null as never };',
  'cast-whole.ts': `${GOOD} const a = JSON.parse('') as typeof good;`,
  'variable.ts': 'const none = null; const a = { scoreClaim: none };',
  'shorthand.ts': 'const scoreClaim = null; const a = { scoreClaim };',
  'getter.ts': 'const a = { get scoreClaim() { return 1; } };',
  'assigned.ts': `${GOOD} (good as any).scoreClaim = 1;`,
  'assigned-by-key.ts': `${GOOD} declare const key: string; (good as any)[key] = 1;`,
  'destructured.ts': `${GOOD} [good.scoreClaim] = JSON.parse('');`,
  'merged.ts': `${GOOD} Object.assign(good, JSON.parse(''));`,
  'pieced-name.ts': "const a = Object.fromEntries([['score' + 'Claim', 1]]);",
  'spread.ts': "const a = { scoreClaim: null, ...JSON.parse('') };",
  'spread-twice.ts': `${GOOD} const a = { ...good, ...JSON.parse('') };`,
  'wide-type.ts': 'interface A { scoreClaim: number | null }',
  'wide-schema.ts': 'declare const z: any; const a = { scoreClaim: z.null().or(z.number()) };',
  'lacking.ts': "const a = { taskId: '', instruction: '' };",
  'data.json': '{ "scoreClaim": 0.9 }',
  'notes.md': 'See the LeaderBoard.',
  ...Object.fromEntries(
    [
      '"score": 91',
      'score = 91',
      'score: .91',
      'Rank: 1',
      'successRate: 0.9',
      'accuracy: 0.9',
      '90% on WebVoyager',
      '90% on VisualWebArena',
      '90% on Online-Mind2Web',
      '90% success on WebVoyager',
      'rank 1 on Mind2Web',
    ].map((words, at) => [`words-${at}.ts`, `// ${words}`]),
  ),
  'pieced.ts': "const a = 'leader' + 'board';",
  'computed.ts': 'declare const n: number; const a = `score: ${n}`;',
  'field.ts': 'declare const n: number; const a = { successRate: n };',
  'empty.ts': adapter(''),
  'further-field.ts': adapter(DESCRIPTOR, 'quality: 0.9,'),
  'for-other-input.ts': adapter(DESCRIPTOR, "...(text.includes('\\n') && { quality: 1 }),"),
  'answer-key.ts': adapter(DESCRIPTOR.replace(".ques ?? ''", "['Final answer'] ?? ''")),
  'no-dry-run.ts': 'export const mine = { toDescriptor: () => 0 };',
};

const ALLOWED = {
  'fine.ts': `${GOOD} declare const z: any; interface A { scoreClaim: null }
    const b = { scoreClaim: z.null() }, c = { ...good, ...JSON.parse(''), scoreClaim: null }, d = { ...good, name: good.scoreClaim, underscore: 1 };`,
  'quotes-the-task.ts': adapter(DESCRIPTOR),
};

test('the gate finds each planted violation, by file, line and column, and nothing else', async () => {
  const found = await findingsByFile({ ...PLANTED, ...ALLOWED });
  expect(Object.keys(found).sort()).toEqual(Object.keys(PLANTED).sort());
  expect(found['deep/er/number.ts']).toEqual(['2:15 scoreClaim must be the literal null']);
});

test('it finds network clients, also in a module that an adapter imports', async () => {
  const planted = {
    'fetches.ts': 'const send = fetch;',
    'imports.ts': "import 'node:https';",
    'requires.cjs': "require('axios');",
    'late.ts': 'declare const name: string; void import(name);',
    '../helper.ts': "import 'undici';",
  };
  const found = await findingsByFile({
    ...planted,
    ...ALLOWED,
    'innocent.ts': "import '../helper.ts';",
  });
  expect(Object.keys(found).sort()).toEqual(Object.keys(planted).sort());
});

test('a folder with no adapter does not pass', async () => {
  expect(await findingsByFile({ 'fine.ts': GOOD })).toEqual({ '': ['1:1 no adapter was found'] });
});

test('docs and help may deny a claim, and may not make one', () => {
  for (const claim of [
    'It reaches 91% on\nWebVoyager.',
    '| WebArena | 0.62 |',
    'On Mind2Web it ranks 1st.',
    'It tops the WebVoyager leaderboard.',
    'It solved 600 of 643 WebVoyager tasks.',
    'No agent is near our 90% on VisualWebArena.',
  ])
    expect(proseFindings('a.md', `# Title\n\n${claim}`), claim).toMatchObject([{ line: 3 }]);
  const fair =
    'We make no leaderboard claim for WebVoyager. It has 643 rows. Our own suite is at 75%.';
  expect(proseFindings('a.md', fair)).toEqual([]);

  const program = new Command('tool');
  program.command('inner').addHelpText('after', 'Scores 88 on WebArena');
  expect(helpFindings(program)).toMatchObject([{ file: 'tool inner --help' }]);
});
