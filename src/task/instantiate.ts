import { z } from 'zod';
import { describeIssues, didYouMean, messageOf, PruefstandError } from '../util/errors.ts';
import { checkSchema, type Check } from '../oracle/checks.ts';
import type { WriteKind } from '../oracle/record.ts';
import type { TaskDefinition } from './define-task.ts';
import type { Fault } from './fault.ts';
import { originName, writeName } from './qualified-names.ts';
import { seededRandom } from './random.ts';
import type { Site } from './site.ts';

export interface Task {
  id: string;
  file: string;
  definition: TaskDefinition;
}

/** A task with its seed applied. Its state is fresh, and serves one trial. */
export interface TaskInstance extends Task {
  seed: number;
  /** The first is the one on which the trial begins. */
  sites: { site: Site; state: unknown }[];
  given: unknown;
  files: Record<string, string | Uint8Array>;
  goal: string;
  checks: Check[];
}

const dataSchema = z.strictObject({
  given: z.unknown(),
  key: z.unknown().optional(),
  files: z
    .record(
      z.string().regex(/^(?!\.+$)[^/\\\0]+$/, 'must be a plain file name'),
      z.union([z.string(), z.instanceof(Uint8Array)]),
    )
    .default({}),
});

const goalSchema = z.string().trim().min(1, 'must not be empty');

const checksSchema = z
  .array(checkSchema)
  .refine(
    (checks) => checks.some(({ type }) => type === 'write'),
    'needs a required write (commit, finalState or sessionWrite), or an idle agent would pass',
  );

/** What a task's checks and its fault may name. */
interface Declared {
  owner: string;
  origins: string[];
  writes: Map<string, WriteKind>;
}

function declaredBy(sites: readonly Site[], fault?: Fault): Declared {
  const writes = sites.flatMap(({ name, writes: own }) =>
    Object.entries({ ...fault?.writes, ...own }).map(
      ([write, kind]) => [writeName(sites, name, write), kind] as const,
    ),
  );
  return {
    owner: sites.length > 1 ? 'the task' : (sites[0]?.name ?? ''),
    origins: sites.flatMap(({ name, origins = {} }) =>
      ['main', ...Object.keys(origins)].map((origin) => originName(sites, name, origin)),
    ),
    writes: new Map(writes),
  };
}

/** Sites find each other by name among their origins, so no two of those names may be alike. */
function clashOf(sites: readonly Site[]): string | undefined {
  if (sites.length === 1) return undefined;
  const names = sites.map(({ name }) => name);
  const origins = ['main', ...sites.flatMap((site) => Object.keys(site.origins ?? {}))];
  return names.find((name, at) => names.indexOf(name) < at || origins.includes(name));
}

function unknownOrigin({ owner, origins }: Declared, origin = 'main'): string | undefined {
  if (origins.includes(origin)) return undefined;
  return `${owner} has no origin "${origin}". ${didYouMean(origin, origins) ?? ''}`;
}

/** A check on something that no site has could never pass, or never fail. */
function mismatchOf(check: Check, declared: Declared): string | undefined {
  if ('request' in check) return unknownOrigin(declared, check.request.origin);
  if (check.type === 'order' || check.type === 'throughout') return undefined;
  const { owner, writes } = declared;
  const kind = writes.get(check.name);
  if (!kind) {
    const names = [...writes.keys()];
    const qualified = names.filter((name) => name.endsWith(`/${check.name}`));
    const hint = qualified.length > 0 && `Name its site too: "${qualified.join('" or "')}".`;
    return `${owner} declares no write "${check.name}". ${hint || (didYouMean(check.name, names) ?? '')}`;
  }
  if (check.type === 'write' && check.kind !== kind) {
    return `${owner} declares "${check.name}" as ${kind}, not ${check.kind}`;
  }
  return undefined;
}

/** As in Markdown, a line break is a space and an empty line begins a paragraph. */
function unwrap(text: string): string {
  return text.replace(/\s*\n\s*/g, (gap) => (/\n.*\n/s.test(gap) ? '\n\n' : ' '));
}

/** Draws a task's data for one seed, and refuses a task that could not be judged. */
export function instantiate(task: Task, seed: number): TaskInstance {
  const { definition } = task;
  const refuse = (problem: string, cause?: unknown): PruefstandError =>
    new PruefstandError('BAD_TASK', `${task.file}, seed ${seed}: ${problem}`, undefined, { cause });

  function produce<Value>(field: string, schema: z.ZodType<Value>, make: () => unknown): Value {
    let made: unknown;
    try {
      made = make();
    } catch (error) {
      throw refuse(`${field}: ${messageOf(error)}`, error);
    }
    const parsed = schema.safeParse(made);
    if (!parsed.success) throw refuse(describeIssues(parsed.error, field));
    return parsed.data;
  }

  const all = [definition.site, ...(definition.otherSites ?? [])];
  const clash = clashOf(all);
  if (clash) throw refuse(`otherSites: "${clash}" is also the name of another site or an origin`);
  const sites = all.map((site, at) => {
    const random = seededRandom(task.id, seed, 'site', ...(at > 0 ? [site.name] : []));
    return { site, state: produce('site.state', z.unknown(), () => site.state(random)) };
  });
  function stateOf<State>({ name }: Site<State>): State {
    const found = sites.find(({ site }) => site.name === name);
    if (!found) throw new Error(`"${name}" is not among the task's sites`);
    return found.state as State;
  }
  const { given, key, files } = produce('data', dataSchema, () =>
    definition.data({
      random: seededRandom(task.id, seed, 'data'),
      state: stateOf(definition.site),
      stateOf,
    }),
  );
  const goal = produce('goal', goalSchema, () => definition.goal(given));
  const checks = produce('checks', checksSchema, () => definition.checks({ given, key }).flat());
  const declared = declaredBy(all, definition.fault);
  const stray = unknownOrigin(declared, definition.fault?.origin);
  if (stray) throw refuse(`fault: ${stray}`);
  for (const [index, check] of checks.entries()) {
    const mismatch = mismatchOf(check, declared);
    if (mismatch) throw refuse(`checks.${index}: ${mismatch}`);
  }
  return { ...task, seed, sites, given, files, goal: unwrap(goal), checks };
}
