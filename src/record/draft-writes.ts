import {
  candidateFinder,
  IDENTIFIER,
  suggestDeclaration,
  type Candidate,
} from '../../fixtures-server/backends/proxy/declarations.ts';
import type { WriteKind } from '../oracle/record.ts';
import type { WriteDeclaration } from '../task/proxy-site.ts';
import { checksOf, entered, exactly, FREE, type Recording } from './draft-checks.ts';
import { Code, unusedName } from '../util/source-text.ts';
import { kindOf, lastPartOf } from './write-kinds.ts';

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

/** Turns the writes that the app accepted into declarations and checks. */
export function draftWrites(recording: Recording): DraftedWrites {
  const { seen, acts, entries } = recording;
  const drafted: DraftedWrites = { declarations: {}, checks: [], warnings: [], delay: 0 };
  const writes: Record<string, WriteDeclaration> = {};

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
    const { name, write, parameters } = declare(candidate, kindOf(recording, candidate));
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
      ...Object.entries(checksOf(recording, candidate)),
      ...Object.entries(parameters).map(([field, value]): [string, Code] => [
        field,
        entered(recording, field, value) ?? exactly(value),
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
