import type { Seen } from '../../fixtures-server/backends/proxy/write-log.ts';
import type { AppSecrets } from '../task/app-secrets.ts';
import { call, Code, unusedName } from '../util/source-text.ts';
import type { Act } from './watch-user.ts';

/** One value that the user typed. It becomes a part of the task's `given`. */
export interface Entry {
  name: string;
  label: string;
  value: string;
  type?: string;
  /** For a password: the environment variable that stands for it. */
  variable?: string;
  /** How the task's source gives it, and how it refers to it. */
  source: string | Code;
  reference: Code;
}

function camelCase(label: string): string {
  const words = label
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z][a-z\d]*/g) ?? ['value'];
  return words
    .slice(0, 3)
    .join(' ')
    .replace(/ (.)/g, (_gap, letter: string) => letter.toUpperCase());
}

/** By value, so that a password and its confirmation are one. */
export function entriesOf(
  acts: readonly Act[],
  seen: readonly Seen[],
  secrets: AppSecrets,
  taskName: string,
): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const sent = seen.flatMap(({ candidate }) => Object.entries(candidate.request.fields).reverse());
  for (const { action, value, target, field, type } of acts) {
    if (action !== 'fill' || !value || entries.has(value)) continue;
    const label = String(
      target?.name ??
        (field || sent.findLast(([, one]) => one === value)?.[0] || target?.near) ??
        'value',
    ).replace(/[\s:*]+$/, '');
    const isSecret = type === 'password' || secrets.isSecret(field ?? '');
    const taken = [...entries.values()].map(({ name }) => name);
    const name = unusedName(isSecret ? 'password' : camelCase(label), (one) => taken.includes(one));
    const variable = isSecret
      ? `${taskName}_${name}`.toUpperCase().replaceAll('-', '_').replace(/^\d/, '_$&')
      : undefined;
    const source = variable ? call('fromEnv', variable) : value;
    entries.set(value, {
      name,
      label,
      value,
      type,
      variable,
      source,
      reference: new Code(`given.${name}`),
    });
  }
  return entries;
}
