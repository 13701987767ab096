import { randomInt } from 'node:crypto';
import os from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { INJECTABLE_FAULTS } from '../../fixtures-server/faults/inject.ts';
import { browserArgsSchema } from '../browser/arguments.ts';
import { didYouMean, PruefstandError } from '../util/errors.ts';
import { TOOL_SETS } from '../mcp/tool-sets.ts';
import { PROJECTS } from '../results/format.ts';
import { MOST_LEVELS } from '../task/levels.ts';

const MOST_SEEDS = 10_000;
const MOST_SHARDS = 10_000;
const SEEDS_RULE =
  'must be whole numbers and rising ranges, such as 0,7,10-12, or fresh, or fresh:5';
const LEVELS_RULE = `must be whole numbers from 1 to ${MOST_LEVELS} and rising ranges, such as 1,2,4-6`;
const COST_RULE = 'must be US dollars above 0, such as 2.50';
const FRESH = /^\s*fresh(?:\s*:\s*([1-9]\d{0,14}))?\s*$/i;
/** Above the seeds that people type, and below those of training. */
const FRESH_SEEDS = [1_000_000, 999_000_000] as const;

function wholeNumber(rule: string): z.ZodType<number, number | string> {
  const digits = z.string().trim().regex(/^\d+$/, rule).transform(Number);
  return z.union([z.number(), digits], rule).pipe(z.int(rule).positive(rule));
}

const commaList = z
  .union([z.string(), z.array(z.string())])
  .transform((value) =>
    [value].flat().flatMap((part) => part.split(',').map((item) => item.trim())),
  )
  .refine((items) => !items.includes(''), 'must not have an empty entry');

function expandRanges(written: string): number[] | undefined {
  const seeds = new Set<number>();
  for (const part of written.split(',')) {
    const [, first, last = first] = /^\s*(\d{1,15})(?:\s*-\s*(\d{1,15}))?\s*$/.exec(part) ?? [];
    if (first === undefined || Number(last) < Number(first)) return undefined;
    for (let seed = Number(first); seed <= Number(last) && seeds.size <= MOST_SEEDS; seed += 1) {
      seeds.add(seed);
    }
  }
  return [...seeds];
}

function expandSeeds(written: string): number[] | undefined {
  const [isFresh, count = 1] = FRESH.exec(written) ?? [];
  if (!isFresh) return expandRanges(written);
  const first = randomInt(...FRESH_SEEDS);
  return expandRanges(`${first}-${first + Math.min(Number(count), MOST_SEEDS + 1) - 1}`);
}

function expandFaults(names: string[]): string[] {
  const valid = [...INJECTABLE_FAULTS.keys(), 'all', 'none'];
  const stranger = names.find((name) => !valid.includes(name));
  if (stranger !== undefined) {
    const remedy = `${didYouMean(stranger, valid) ?? ''} These are known: ${valid.join(', ')}.`;
    throw new PruefstandError('BAD_OPTION', `There is no fault "${stranger}".`, remedy);
  }
  return [
    ...new Set(names.flatMap((name) => (name === 'all' ? [...INJECTABLE_FAULTS.keys()] : name))),
  ];
}

const VIEWPORT_RULE = 'must be like 1024x768, with sides from 200 to 4096';
const side = z.int(VIEWPORT_RULE).min(200, VIEWPORT_RULE).max(4096, VIEWPORT_RULE);
const size = z.strictObject({ width: side, height: side }, VIEWPORT_RULE);

const viewportSchema = z
  .union([z.string(), z.looseObject({ width: z.number(), height: z.number() })], VIEWPORT_RULE)
  .transform((given) => {
    if (typeof given !== 'string') return given;
    const [, width, height] = /^\s*(\d+)\s*[x×,]\s*(\d+)\s*$/i.exec(given) ?? [];
    return { width: Number(width), height: Number(height) };
  })
  .pipe(size);

const onOrOff = z.union([z.boolean(), z.stringbool()], 'must be true or false');

/** Each option is a flag of `pruefstand run`, a config option and a `PRUEFSTAND_` variable. */
export const optionsSchema = z.strictObject({
  /** A built-in agent's name, or the file of a module. By default `reference`. */
  agent: z.string().min(1).optional(),
  /** A line for the shell, run once a trial. */
  agentCommand: z.string().trim().min(1).optional(),
  /** A server that is running, and gets one POST a trial. */
  agentUrl: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  /** A line for the shell that starts such a server on `$PORT`. */
  agentServer: z.string().trim().min(1).optional(),
  /** The sets of tools that the agent's MCP server offers. By default `snapshot,vision`. */
  mcpTools: commaList
    .pipe(z.array(z.enum(TOOL_SETS, `must be among ${TOOL_SETS.join(', ')}`)).min(1))
    .transform((sets) => TOOL_SETS.filter((set) => sets.includes(set)))
    .optional(),
  agentName: z.string().trim().min(1).optional(),
  agentVersion: z.string().min(1).optional(),
  /** Declares that a command obeys `recovery`, so that it runs in both projects. */
  recoverySwitch: onOrOff.optional(),
  /** The model that `agent: 'model'` asks, or that another agent is recorded as using. */
  model: z.string().min(1).optional(),
  maxSteps: wholeNumber('must be a whole number from 1').optional(),
  /** The project's own tasks. By default `pruefstand/tasks`, if that exists. */
  tasksDir: z.string().min(1).optional(),
  suite: z.string().min(1).optional(),
  task: commaList.optional(),
  project: commaList.pipe(z.array(z.enum(PROJECTS, `must be ${PROJECTS.join(' or ')}`))).optional(),
  /** Such as `0,7,10-12`. `fresh` draws one that nobody has seen, and `fresh:5` five. */
  seeds: z
    .union([z.string(), z.number(), z.array(z.number())], SEEDS_RULE)
    .transform((value) => expandSeeds(String(value)))
    .pipe(z.array(z.int(), SEEDS_RULE).max(MOST_SEEDS, `must be at most ${MOST_SEEDS} seeds`))
    .default([0]),
  /** For tasks with levels. By default 1 to 8, and for a climb all. */
  levels: z
    .union([z.string(), z.number(), z.array(z.number())], LEVELS_RULE)
    .transform((value) => expandRanges(String(value))?.sort((one, other) => one - other))
    .pipe(z.array(z.int().min(1, LEVELS_RULE).max(MOST_LEVELS, LEVELS_RULE), LEVELS_RULE))
    .optional(),
  /** Picks each trial's level from the task's results so far. */
  climb: onOrOff.optional(),
  /** The most trials that a climb may take. By default 8 for each task. */
  budget: wholeNumber('must be a whole number from 1').optional(),
  /** Faults to inject into each task, or `all`. `none` takes a task's own fault off. */
  fault: commaList.transform(expandFaults).optional(),
  repeat: wholeNumber('must be a whole number from 1').default(1),
  /** The agent's time for one trial, in seconds. By default 120, and it grows with a level. */
  timeout: z
    .union([z.number(), z.string().transform(Number)])
    .pipe(
      z
        .number('must be a number of seconds')
        .positive('must be above 0')
        .max(86_400, 'must be at most a day'),
    )
    .default(120),
  /** Keeps a picture after each step of a built-in agent. Other agents' trials always have some. */
  screenshots: onOrOff.default(false),
  /** Shows the browser's window. */
  headed: onOrOff.optional(),
  /** Keeps Playwright's trace of each trial in the trial's folder. */
  trace: onOrOff.optional(),
  /** A run's folder: only the trials that failed there are run. */
  failedIn: z.string().min(1).optional(),
  /** No trial is started once the agent has reported this many US dollars in the run. */
  maxCost: z
    .union(
      [z.number(), z.string().transform((typed) => Number(typed.replace(/^\s*\$/, '')))],
      COST_RULE,
    )
    .pipe(z.number(COST_RULE).positive(COST_RULE))
    .optional(),
  workers: wholeNumber('must be a whole number from 1').optional(),
  shard: z
    .string()
    .regex(/^[1-9]\d*\/[1-9]\d*$/, 'must be like 2/4')
    .transform((value) => ({ current: parseInt(value), total: Number(value.split('/')[1]) }))
    .refine(({ current, total }) => current <= total, 'must be like 2/4')
    .refine(({ total }) => total <= MOST_SHARDS, `must have at most ${MOST_SHARDS} shards`)
    .optional(),
  out: z.string().min(1).optional(),
  /** Finishes the run in `out`. */
  resume: onOrOff.default(false),
  /** The baseline's file. By default `baselines/<agent>.json`. */
  baseline: z.string().min(1).optional(),
  updateBaseline: onOrOff.default(false),
  /** The size of the browser's pages, such as `1024x768`. By default 1280 × 720. */
  viewport: viewportSchema.optional(),
  /** The path or the name of a Chromium executable. */
  browser: z.string().min(1).optional(),
  /** Further arguments for Chromium. One string may hold several, with spaces between them. */
  browserArg: z
    .union([z.string(), z.array(z.string())])
    .transform((value) => [value].flat().flatMap((part) => part.trim().split(/\s+(?=--)/)))
    .pipe(browserArgsSchema)
    .optional(),
});

/** The options of `benchmarkConfig` and `withBenchmark`. */
export type BenchmarkOptions = z.input<typeof optionsSchema>;
export type Options = z.output<typeof optionsSchema> & {
  /** Set where `timeout` was given, and so holds at every level. */
  isTimeoutFixed?: boolean;
  /** Set where the seeds were drawn. */
  areSeedsFresh?: boolean;
};

const NAMES = Object.keys(optionsSchema.shape);

/**
 * Trials spend much of their time waiting on the browser, so even two cores keep two busy. An agent's
 * server may take only one at a time, and the other's clock would then run while it waits.
 */
export function defaultWorkers({ agentUrl, agentServer }: Partial<Options> = {}): number {
  if (agentUrl ?? agentServer) return 1;
  return Math.max(2, Math.floor(os.availableParallelism() / 2));
}

export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}

export function variableOf(option: string): string {
  return `PRUEFSTAND_${option.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

/** An empty variable counts as unset. */
export function optionsInVariables(env: NodeJS.ProcessEnv): Record<string, unknown> {
  return Object.fromEntries(NAMES.map((name) => [name, env[variableOf(name)] || undefined]));
}

/** Each of these names an agent. */
const WAYS_IN = ['agent', 'agentCommand', 'agentUrl', 'agentServer'] as const;

export function namesAgent(options: Partial<Options>): boolean {
  return WAYS_IN.some((name) => options[name] !== undefined);
}

/** They describe one agent, so whoever names another agent starts afresh. */
export const AGENT_OPTIONS = [
  ...WAYS_IN,
  'mcpTools',
  'agentName',
  'agentVersion',
  'recoverySwitch',
  'model',
  'maxSteps',
] as const;

/** A later layer wins over an earlier one: the config, then variables, then flags. */
export function resolveOptions(...layers: Record<string, unknown>[]): Options {
  const given: Record<string, unknown> = {};
  for (const layer of layers) {
    const set = Object.entries(layer).filter(([, value]) => value !== undefined);
    const [stranger] = set.find(([name]) => !NAMES.includes(name)) ?? [];
    if (stranger !== undefined) {
      throw new PruefstandError(
        'BAD_OPTION',
        `There is no option "${stranger}".`,
        didYouMean(stranger, NAMES),
      );
    }
    const [one, other] = WAYS_IN.filter((name) => layer[name] !== undefined).map(flagOf);
    if (other) throw new PruefstandError('BAD_OPTION', `Give either ${one} or ${other}, not both.`);
    const [earlier, later] = [given, layer].map((options) =>
      WAYS_IN.map((name) => options[name]).find(Boolean),
    );
    if (earlier !== undefined && later !== undefined && earlier !== later) {
      for (const name of AGENT_OPTIONS) given[name] = undefined;
    }
    Object.assign(given, Object.fromEntries(set));
  }

  const { data, error } = optionsSchema.safeParse(given);
  if (data) {
    const areSeedsFresh = typeof given.seeds === 'string' && FRESH.test(given.seeds);
    const isTimeoutFixed = given.timeout !== undefined;
    return {
      ...data,
      ...(areSeedsFresh && { areSeedsFresh }),
      ...(isTimeoutFixed && { isTimeoutFixed }),
    };
  }
  const [{ path: [name = ''] = [], message = '' } = {}] = error.issues;
  const option = String(name);
  throw new PruefstandError(
    'BAD_OPTION',
    `${flagOf(option)} (${variableOf(option)}) ${message}, not ${JSON.stringify(given[option])}.`,
  );
}

/** Where the project's own tasks lie. The folder may not exist. */
export function ownTasksFolder(root: string, tasksDir = 'pruefstand/tasks'): string {
  return path.resolve(root, tasksDir);
}
