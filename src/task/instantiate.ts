import { z } from 'zod';
import { describeIssues, didYouMean, messageOf, PruefstandError } from '../util/errors.ts';
import { checkSchema, type Check } from '../oracle/checks.ts';
import type { TaskDefinition } from './define-task.ts';
import { seededRandom } from './random.ts';

export interface Task {
  id: string;
  file: string;
  definition: TaskDefinition;
}

/** A task with its seed applied. Its state is fresh, and serves one trial. */
export interface TaskInstance extends Task {
  seed: number;
  state: unknown;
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

/** A check on something that the site does not have could never pass, or never fail. */
function mismatchWithSite(check: Check, { site, fault }: TaskDefinition): string | undefined {
  if ('request' in check) {
    const origins = ['main', ...Object.keys(site.origins ?? {})];
    const { origin = 'main' } = check.request;
    if (origins.includes(origin)) return undefined;
    return `${site.name} has no origin "${origin}". ${didYouMean(origin, origins) ?? ''}`;
  }
  if (check.type === 'order' || check.type === 'throughout') return undefined;
  const writes = { ...fault?.writes, ...site.writes };
  const kind = writes[check.name];
  if (!kind) {
    const hint = didYouMean(check.name, Object.keys(writes)) ?? '';
    return `${site.name} declares no write "${check.name}". ${hint}`;
  }
  if (check.type === 'write' && check.kind !== kind) {
    return `${site.name} declares "${check.name}" as ${kind}, not ${check.kind}`;
  }
  return undefined;
}

/** As in Markdown, a line break is a space and an empty line begins a paragraph. */
function unwrap(text: string): string {
  return text.replace(/\s*\n\s*/g, (gap) => (/\n.*\n/s.test(gap) ? '\n\n' : ' '));
}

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

  const state = produce('site.state', z.unknown(), () =>
    definition.site.state(seededRandom(task.id, seed, 'site')),
  );
  const { given, key, files } = produce('data', dataSchema, () =>
    definition.data({ random: seededRandom(task.id, seed, 'data'), state }),
  );
  const goal = produce('goal', goalSchema, () => definition.goal(given));
  const checks = produce('checks', checksSchema, () => definition.checks({ given, key }).flat());
  for (const [index, check] of checks.entries()) {
    const mismatch = mismatchWithSite(check, definition);
    if (mismatch) throw refuse(`checks.${index}: ${mismatch}`);
  }
  return { ...task, seed, state, given, files, goal: unwrap(goal), checks };
}
