import {
  candidateFinder,
  IDENTIFIER,
  suggestDeclaration,
  type Candidate,
} from '../../fixtures-server/backends/proxy/declarations.ts';
import type { Seen } from '../../fixtures-server/backends/proxy/write-log.ts';
import type { Json, WriteKind } from '../oracle/record.ts';
import type { AppSecrets } from '../task/app-secrets.ts';
import type { WriteDeclaration } from '../task/proxy-site.ts';
import type { Entry } from './entries.ts';
import { call, Code, unusedName } from './source.ts';
import type { Act } from './watch-user.ts';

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

/** A field that says which row is meant. */
const ROW_FIELD = /(?:^|[._[-])(?:id|ID|pk|uuid)\]?$|[a-z]Id$/;

/** A write that a click causes comes within this time. */
const PROMPT_MS = 2000;

function exactly(value: Json): Code {
  if (typeof value === 'number') return call('number', value);
  if (typeof value === 'boolean') return call('flag', value);
  if (Array.isArray(value)) return call('set', value.map(exactly));
  return typeof value === 'string' ? call('text', value) : FREE;
}

function typed({ type, reference }: Entry, sent: Json): Code {
  if (typeof sent === 'number' || type === 'number')
    return call('number', call('Number', reference));
  return call(type === 'date' ? 'date' : 'text', reference);
}

function lastPartOf({ request }: Candidate): string | undefined {
  return request.path.split('/').findLast(Boolean);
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

  function isDeliberate({ request, at }: Candidate): boolean {
    const cause = acts.findLast((act) => act.at <= at);
    const hasEntries = Object.entries(request.fields).some((field) => entered(...field));
    return (
      cause !== undefined && cause.action !== 'fill' && (hasEntries || at - cause.at < PROMPT_MS)
    );
  }

  /** A search as you type, or a heartbeat. An app that only saves as you type has none. */
  function isBackground({ request: { method, path }, mutation }: Candidate): boolean {
    const all = seen.flatMap(({ candidate, acceptance }) =>
      acceptance === 'refused' ? [] : candidate,
    );
    const alike = all.filter(
      (other) =>
        other.request.path === path &&
        other.request.method === method &&
        other.mutation?.names[0] === mutation?.names[0],
    );
    return (
      !alike.every(isDeliberate) &&
      all.some((other) => !alike.includes(other) && isDeliberate(other) && !isSignIn(other))
    );
  }

  function isSignIn({ request: { fields } }: Candidate): boolean {
    const own = [...entries.values()].filter(({ value }) => Object.values(fields).includes(value));
    const passwords = Object.values(fields).filter((value) =>
      own.some((one) => one.variable && one.value === value),
    );
    // A new password is asked for twice, or comes with more than a name.
    return passwords.length === 1 && own.length <= 2;
  }

  /** Something that is saved and deleted again within the chore. */
  function isDraft(candidate: Candidate): boolean {
    const methods = seen.flatMap((other) =>
      lastPartOf(other.candidate) === lastPartOf(candidate) ? other.candidate.request.method : [],
    );
    return methods.includes('PUT') && methods.at(-1) === 'DELETE';
  }

  function kindOf(candidate: Candidate): WriteKind {
    if (isSignIn(candidate) || isDraft(candidate) || candidate.at < (acts[0]?.at ?? Infinity))
      return 'session';
    if (['PUT', 'PATCH'].includes(candidate.request.method)) return 'state';
    return isBackground(candidate) ? 'session' : 'commit';
  }

  /** The checks of a write's fields. With nothing entered, as in a deletion, its own fields are all that tell it from another. */
  function checksOf({ request, at }: Candidate): Record<string, Code> {
    const sent = Object.entries(request.fields);
    // A form does not send a box that is not ticked.
    const since =
      seen.findLast(
        ({ candidate, acceptance }) =>
          candidate.at < at && acceptance === 'accepted' && isDeliberate(candidate),
      )?.candidate.at ?? 0;
    const unticked = acts.flatMap(({ action, field, value, at: when }) =>
      action === 'check' &&
      value === 'false' &&
      field &&
      when > since &&
      when <= at &&
      !(field in request.fields)
        ? field
        : [],
    );
    const hasEntries = unticked.length > 0 || sent.some((field) => entered(...field));
    const checks = sent.flatMap(([field, value]): [string, Code][] => {
      const check = entered(field, value);
      if (!check && secrets.isSecret(field)) return [];
      return [[field, check ?? (hasEntries && !ROW_FIELD.test(field) ? FREE : exactly(value))]];
    });
    return Object.fromEntries([
      ...checks,
      ...unticked.map((field): [string, Code] => [field, call('absent')]),
    ]);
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
      (part) => IDENTIFIER.test(part) || (entries.has(part) && part === lastPartOf(candidate)),
    );
    const unused = unusedName(name, (one) => one in writes, '-');
    drafted.declarations[unused] = writes[unused] = write;
    return find() ?? { name: unused, write, parameters: {} };
  }

  for (const { candidate, reply, acceptance } of seen) {
    const { method, path } = candidate.request;
    // The user has done the chore, so the last try of a form is one that the app took.
    const isLast =
      seen.findLast((other) => other.candidate.request.path === path)?.candidate === candidate;
    if (acceptance === 'refused' || (acceptance === 'unclear' && (!isLast || reply.status >= 500)))
      continue;
    const { name, write, parameters } = declare(candidate, kindOf(candidate));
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

    const fields = Object.fromEntries([
      ...Object.entries(checksOf(candidate)),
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
    drafted.delay = Math.max(drafted.delay, (candidate.at - (acts.at(-1)?.at ?? Infinity)) / 1000);
  }
  return drafted;
}

export function expectsSomething({ fields }: DraftedCheck): boolean {
  return Object.values(fields).some((value) => value !== FREE);
}
