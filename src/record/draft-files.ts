import type { ProxySiteOptions } from '../task/proxy-site.ts';
import { expectsSomething, type DraftedCheck, type DraftedWrites } from './draft-writes.ts';
import type { Entry } from './entries.ts';
import { indented, literal, propertyName } from '../util/source-text.ts';

const IMPORTS = [
  'absent',
  'allowed',
  'commit',
  'date',
  'defineTask',
  'finalState',
  'flag',
  'free',
  'fromEnv',
  'number',
  'set',
  'text',
];

/** A page that sends its write sooner than this needs no `saveDelay`. */
const PROMPT_SECONDS = 0.2;

function properties(values: object): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : `${propertyName(name)}: ${literal(value)},`,
  );
}

export function siteFile(
  { name, command, url, allowHost, assetHosts }: ProxySiteOptions,
  { declarations, delay }: DraftedWrites,
): string {
  const saveDelay = delay > PROMPT_SECONDS ? Math.min(30, Math.ceil(delay + 1)) : undefined;
  const isolation = url
    ? [
        ...properties({ url: new URL(url).origin, allowHost }),
        "// Give a function that undoes a trial's writes, or a `command` in place of `url` and `reset`.",
        'reset: false,',
      ]
    : properties({ command });
  return `import { proxySite } from 'pruefstand';

export const app = proxySite({
${indented([...properties({ name }), ...isolation, ...properties({ saveDelay, assetHosts })], 1)}
  writes: {
${indented(properties(declarations), 2)}
  },
});
`;
}

function checkLines(check: DraftedCheck): string[] {
  const { name, kind, key, fields } = check;
  if (!expectsSomething(check)) return [`allowed(${literal(name)}),`];
  return [
    `${kind === 'state' ? 'finalState' : 'commit'}(${literal(name)}, {`,
    ...properties(fields).map((line) => `  ${line}`),
    key === undefined ? '}),' : `}, ${literal(key)}),`,
  ];
}

function inTemplate(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[`\\$]/g, '\\$&');
}

export interface TaskParts {
  /** As the task's file imports it. */
  siteModule: string;
  start: string;
  entries: readonly Entry[];
  /** The options that were chosen, in words. */
  choices: readonly string[];
  checks: readonly DraftedCheck[];
  plan: readonly string[];
  /** Whether the plan has all its steps. */
  isWhole: boolean;
}

export function taskFile({
  siteModule,
  start,
  entries,
  choices,
  checks,
  plan,
  isWhole,
}: TaskParts): string {
  const stated = [
    ...entries.map(({ label, reference }) => `${inTemplate(label)} "\${${reference.text}}"`),
    ...choices.map(inTemplate),
  ];
  const goal = `Do the chore${stated.length > 0 ? ` with ${stated.join(', ')}` : ''}.`;
  const planLines = ['async plan({ given, step }) {', ...plan.map((line) => `  ${line}`), '},'];
  const body = `export default defineTask({
  site: app,
  start: ${literal(start)},
  data: () => ({
    given: {
${indented(properties(Object.fromEntries(entries.map(({ name, source }) => [name, source]))), 3)}
    },
  }),
  // Say what the chore is, as you would to a colleague.
  goal: (given) => \`${goal}\`,
  checks: ({ given }) => [
${indented(checks.flatMap(checkLines), 2)}
  ],
${indented(isWhole ? planLines : planLines.map((line) => `// ${line}`), 1)}
});
`;
  const used = IMPORTS.filter((name) => new RegExp(`(?<![\\w.])${name}\\(`).test(body));
  return `import { ${used.join(', ')} } from 'pruefstand';\nimport { app } from ${literal(siteModule)};\n\n${body}`;
}
