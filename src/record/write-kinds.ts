import type { Candidate } from '../../fixtures-server/backends/proxy/declarations.ts';
import type { WriteKind } from '../oracle/record.ts';
import { isDeliberate, type Recording } from './draft-checks.ts';

export function lastPartOf({ request }: Candidate): string | undefined {
  return request.path.split('/').findLast(Boolean);
}

/** A search as you type, or a heartbeat. An app that only saves as you type has none. */
function isBackground(
  recording: Recording,
  { request: { method, path }, mutation }: Candidate,
): boolean {
  const all = recording.seen.flatMap(({ candidate, acceptance }) =>
    acceptance === 'refused' ? [] : candidate,
  );
  const alike = all.filter(
    (other) =>
      other.request.path === path &&
      other.request.method === method &&
      other.mutation?.names[0] === mutation?.names[0],
  );
  return (
    !alike.every((one) => isDeliberate(recording, one)) &&
    all.some(
      (other) =>
        !alike.includes(other) && isDeliberate(recording, other) && !isSignIn(recording, other),
    )
  );
}

function isSignIn({ entries }: Recording, { request: { fields } }: Candidate): boolean {
  const own = [...entries.values()].filter(({ value }) => Object.values(fields).includes(value));
  const passwords = Object.values(fields).filter((value) =>
    own.some((one) => one.variable && one.value === value),
  );
  // A new password is asked for twice, or comes with more than a name.
  return passwords.length === 1 && own.length <= 2;
}

/** Something that is saved and deleted again within the chore. */
function isDraft({ seen }: Recording, candidate: Candidate): boolean {
  const methods = seen.flatMap((other) =>
    lastPartOf(other.candidate) === lastPartOf(candidate) ? other.candidate.request.method : [],
  );
  return methods.includes('PUT') && methods.at(-1) === 'DELETE';
}

export function kindOf(recording: Recording, candidate: Candidate): WriteKind {
  const isBeforeChore = candidate.at < (recording.acts[0]?.at ?? Infinity);
  if (isSignIn(recording, candidate) || isDraft(recording, candidate) || isBeforeChore)
    return 'session';
  if (['PUT', 'PATCH'].includes(candidate.request.method)) return 'state';
  return isBackground(recording, candidate) ? 'session' : 'commit';
}
