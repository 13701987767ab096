import { z } from 'zod';
import { groupBy } from '../util/group-by.ts';
import { describeIssues, detailOf, didYouMean, PruefstandError } from '../util/errors.ts';
import { checkSchema, hazardSchema, type Check, type Hazard } from '../oracle/checks.ts';
import { ANSWER } from '../oracle/answer.ts';
import type { WriteKind } from '../oracle/record.ts';
import { AppSecrets } from './app-secrets.ts';
import { appsOf, type TaskDefinition } from './define-task.ts';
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
  /** Set for a task with levels. */
  level?: number;
  /** The first is the one on which the trial begins. */
  sites: { site: Site; state: unknown }[];
  given: unknown;
  key?: unknown;
  files: Record<string, string | Uint8Array>;
  goal: string;
  checks: Check[];
  hazards?: Hazard[];
  /** Whether one of its sites is the user's own app. */
  onApp?: true;
  /** What such an app's trials must keep out of their files. */
  secrets?: AppSecrets;
  /** The goal as it is stored, without an app's passwords. */
  storedGoal: string;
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
  )
  .superRefine((checks, context) => {
    for (const [name, own] of groupBy(checks, (check) => check.checkpoint))
      if (name !== undefined && !own.some(({ type }) => type === 'write'))
        context.addIssue(
          `the checkpoint "${name}" needs a required write, or an idle agent would earn it`,
        );
  });

/** Where a task with levels names no checkpoint, each required write is one. */
function withCheckpoints(checks: Check[]): Check[] {
  if (checks.some((check) => check.checkpoint ?? 'parts' in check)) return checks;
  let count = 0;
  return checks.map((check) =>
    check.type === 'write' ? { ...check, checkpoint: `write ${(count += 1)}` } : check,
  );
}

/** The level at which a task is drawn: by default 1, and none for a task without levels. */
export function levelOf({ id, definition: { levels } }: Task, asked = 1): number | undefined {
  if (asked <= (levels ?? 1)) return levels && asked;
  const has = levels ? `has the levels 1 to ${levels}` : 'has no levels';
  throw new PruefstandError('BAD_OPTION', `There is no level ${asked}: ${id} ${has}.`);
}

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
  if (check.name === ANSWER) return undefined;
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

/** Draws a task's data for one seed and level, and refuses a task that could not be judged. */
export function instantiate(task: Task, seed: number, askedLevel?: number): TaskInstance {
  const { definition } = task;
  const level = levelOf(task, askedLevel);
  const place = `${task.file}, seed ${seed}${level ? `, level ${level}` : ''}`;
  const labels = [task.id, seed, ...(level ? [level] : [])];
  const refuse = (problem: string, cause?: unknown): PruefstandError =>
    new PruefstandError('BAD_TASK', `${place}: ${problem}`, undefined, { cause });

  function produce<Value>(field: string, schema: z.ZodType<Value>, make: () => unknown): Value {
    let made: unknown;
    try {
      made = make();
    } catch (error) {
      throw refuse(`${field}: ${detailOf(error)}`, error);
    }
    const parsed = schema.safeParse(made);
    if (!parsed.success) throw refuse(describeIssues(parsed.error, field));
    return parsed.data;
  }

  const all = [definition.site, ...(definition.otherSites ?? [])];
  const clash = clashOf(all);
  if (clash) throw refuse(`otherSites: "${clash}" is also the name of another site or an origin`);
  const sites = all.map((site, at) => {
    const random = seededRandom(...labels, 'site', ...(at > 0 ? [site.name] : []));
    return { site, state: produce('site.state', z.unknown(), () => site.state(random)) };
  });
  function stateOf<State>({ name }: Site<State>): State {
    const found = sites.find(({ site }) => site.name === name);
    if (!found) throw new Error(`"${name}" is not among the task's sites`);
    return found.state as State;
  }
  const { given, key, files } = produce('data', dataSchema, () =>
    definition.data({
      random: seededRandom(...labels, 'data'),
      level: level ?? 1,
      state: stateOf(definition.site),
      stateOf,
    }),
  );
  const goal = produce('goal', goalSchema, () => definition.goal(given));
  const checks = produce('checks', checksSchema, () => definition.checks({ given, key }).flat());
  const hazards =
    definition.hazards &&
    produce('hazards', z.array(hazardSchema), () => definition.hazards?.({ given, key }));
  const declared = declaredBy(all, definition.fault);
  const stray = unknownOrigin(declared, definition.fault?.origin);
  if (stray) throw refuse(`fault: ${stray}`);
  for (const [index, check] of checks.entries()) {
    const mismatch = mismatchOf(check, declared);
    if (mismatch) throw refuse(`checks.${index}: ${mismatch}`);
  }
  const lost = hazards
    ?.flat()
    .map(({ origin }) => unknownOrigin(declared, origin))
    .find(Boolean);
  if (lost) throw refuse(`hazards: ${lost}`);
  const drawn = { seed, level, sites, given, key, files, goal: unwrap(goal), hazards };
  const judged = level ? withCheckpoints(checks) : checks;
  return withSecrets({ ...task, ...drawn, checks: judged, storedGoal: drawn.goal });
}

function withSecrets(task: TaskInstance): TaskInstance {
  const apps = appsOf(task.definition);
  if (apps.length === 0) return task;
  const secrets = new AppSecrets(apps.flatMap((app) => app.secrets ?? []));
  secrets.learnFrom([task.given, task.key]);
  secrets.learnFromGoal(task.goal);
  const checks = task.checks.map((check) => secrets.guard(check));
  // Before the trial has shown further secrets, so that it is the same for every agent.
  return { ...task, onApp: true, secrets, checks, storedGoal: secrets.redact(task.goal) };
}
