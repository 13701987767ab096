import { acceptanceOf } from '../../fixtures-server/backends/proxy/acceptance.ts';
import {
  candidateFinder,
  IDENTIFIER,
  suggestDeclaration,
  type Candidate,
} from '../../fixtures-server/backends/proxy/declarations.ts';
import type { Replied } from '../../fixtures-server/backends/proxy/write-log.ts';
import type { Json, WriteKind } from '../oracle/record.ts';
import type { AppSecrets } from '../task/app-secrets.ts';
import type { WriteDeclaration } from '../task/proxy-site.ts';
import type { Entry } from './entries.ts';
import { call, Code, unusedName } from './source.ts';
import type { Act } from './watch-user.ts';

/** A request that may have written, with its reply and the time at which it arrived. */
export interface Seen {
  candidate: Candidate;
  reply: Replied;
  at: number;
}

export interface DraftedCheck {
  name: string;
  kind: WriteKind;
  key?: string;
  fields: Record<string, Code>;
}

export interface DraftedWrites {
  declarations: Record<string, object>;
  checks: DraftedCheck[];
  warnings: string[];
  /** The seconds from the last act to the last write that the task checks. */
  delay: number;
}

const FREE = call('free');

function exactly(value: Json): Code {
  if (typeof value === 'number') return call('number', value);
  if (typeof value === 'boolean') return call('flag', value);
  if (Array.isArray(value)) return call('set', value.map(exactly));
  return typeof value === 'string' ? call('text', value) : FREE;
}

function typed({ type, value, reference }: Entry, sent: Json): Code {
  if (typeof sent === 'number' || type === 'number')
    return call('number', call('Number', reference));
  return call(type === 'date' && value ? 'date' : 'text', reference);
}

/** Turns the writes that the app accepted into declarations and checks. */
export function draftWrites(
  seen: readonly Seen[],
  acts: readonly Act[],
  entries: Map<string, Entry>,
  secrets: AppSecrets,
): DraftedWrites {
  const drafted: DraftedWrites = { declarations: {}, checks: [], warnings: [], delay: 0 };
  const writes: Record<string, WriteDeclaration> = {};

  /** The check of a field that the user has set. */
  function entered(field: string, value: Json): Code | undefined {
    const spelled = typeof value === 'string' ? value.replaceAll('\r\n', '\n').trim() : undefined;
    const entry = [...entries.values()].find((one) =>
      typeof value === 'number' ? Number(one.value) === value : one.value.trim() === spelled,
    );
    if (entry) return typed(entry, value);
    const isChosen = acts.some(
      (act) =>
        ['select', 'check'].includes(act.action) &&
        (act.field ? field.split('.').at(-1) === act.field : act.sentAs === spelled),
    );
    return isChosen ? exactly(value) : undefined;
  }

  function kindOf({ request: { method, fields } }: Candidate, at: number): WriteKind {
    const own = [...entries.values()].filter(({ value }) => Object.values(fields).includes(value));
    const passwords = Object.values(fields).filter((value) =>
      own.some((one) => one.variable && one.value === value),
    );
    // A new password is asked for twice, or comes with more than a name.
    const isSignIn = passwords.length === 1 && own.length <= 2;
    if (isSignIn || at < (acts[0]?.at ?? Infinity)) return 'session';
    return ['PUT', 'PATCH'].includes(method) ? 'state' : 'commit';
  }

  function declare(candidate: Candidate, kind: WriteKind): NonNullable<Candidate['declared']> {
    const { request, mutation } = candidate;
    const find = (): Candidate['declared'] =>
      candidateFinder(writes)(request, encodeURI(request.path), mutation && [mutation])[0]
        ?.declared;
    const known = find();
    if (known) return known;
    const { name, write } = suggestDeclaration(
      candidate,
      kind,
      (part) => IDENTIFIER.test(part) || entries.has(part),
    );
    const unused = unusedName(name, (one) => one in writes, '-');
    drafted.declarations[unused] = writes[unused] = write;
    return find() ?? { name: unused, write, parameters: {} };
  }

  const judged = seen.map((one) => {
    const { request, mutation } = one.candidate;
    return { ...one, acceptance: acceptanceOf({ ...one.reply, sent: request.fields, mutation }) };
  });
  for (const { candidate, reply, at, acceptance } of judged) {
    const { method, path } = candidate.request;
    // The user has done the chore, so the last try of a form is one that the app took.
    const isLast =
      judged.findLast((other) => other.candidate.request.path === path)?.candidate === candidate;
    if (acceptance === 'refused' || (acceptance === 'unclear' && (!isLast || reply.status >= 500)))
      continue;
    const { name, write, parameters } = declare(candidate, kindOf(candidate, at));
    if (write.kind === 'session') continue;
    if (acceptance === 'unclear') {
      drafted.declarations[name] = {
        ...write,
        accepted: new Code(`({ status }) => status === ${reply.status}`),
      };
      drafted.warnings.push(
        `The reply to ${method} ${path} does not show that the app stored it. Make the \`accepted\` rule of "${name}" tell it from a refusal.`,
      );
    }

    const sent = Object.entries(candidate.request.fields);
    const hasEntries = sent.some(([field, value]) => entered(field, value));
    const fields = Object.fromEntries([
      ...sent.flatMap(([field, value]): [string, Code][] => {
        const check = entered(field, value);
        // With nothing entered, as in a deletion, its own fields are all that tell it from another.
        return check
          ? [[field, check]]
          : secrets.isSecret(field)
            ? []
            : [[field, hasEntries ? FREE : exactly(value)]];
      }),
      ...Object.entries(parameters).map(([field, value]): [string, Code] => [
        field,
        entered(field, value) ?? exactly(value),
      ]),
    ]);
    const key =
      write.kind === 'state' ? Object.values(parameters).join('/') || undefined : undefined;
    const earlier = drafted.checks.find(
      (one) => write.kind === 'state' && one.name === name && one.key === key,
    );
    if (earlier) earlier.fields = { ...(method === 'PATCH' && earlier.fields), ...fields };
    else drafted.checks.push({ name, kind: write.kind, key, fields });
    const lastAct = acts.at(-1)?.at ?? at;
    drafted.delay = Math.max(drafted.delay, (at - lastAct) / 1000);
  }
  return drafted;
}

export function expectsSomething({ fields }: DraftedCheck): boolean {
  return Object.values(fields).some((value) => value !== FREE);
}
