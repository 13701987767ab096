import { unescape } from 'node:querystring';
import { match } from 'path-to-regexp';
import type { WriteKind } from '../../../src/oracle/record.ts';
import type { AppRequest, WriteDeclaration } from '../../../src/task/proxy-site.ts';
import { SAFE_METHODS } from '../../safe-methods.ts';
import type { Mutation } from './graphql.ts';

/** One thing that a request may write: the request as a whole, or one of its mutations. */
export interface Candidate {
  request: AppRequest;
  /** When it arrived. */
  at: number;
  mutation?: Mutation;
  /** Left out where no declaration fits. */
  declared?: { name: string; write: WriteDeclaration; parameters: Record<string, string> };
}

type Parameters = Record<string, string> | undefined;

function matcherOf(pattern: WriteDeclaration['path']): (path: string) => Parameters {
  if (pattern === undefined) return () => ({});
  if (pattern instanceof RegExp)
    return (path) => {
      const found = new RegExp(pattern).exec(unescape(path));
      return found ? (JSON.parse(JSON.stringify(found.groups ?? {})) as Parameters) : undefined;
    };
  const matches = match(pattern.replace(/(?<=.)\/$/, ''), { decode: unescape });
  return (path) => {
    // A parameter may hold an encoded slash, and the rest of the pattern a letter that is sent encoded.
    const found = matches(path) || matches(unescape(path).replaceAll('%', '%25'));
    if (!found) return undefined;
    return Object.fromEntries(
      Object.entries(found.params).map(([name, value]) => [name, [value].flat().join('/')]),
    );
  };
}

/** Gives the function that finds what a request may write. `sentPath` is still percent-encoded. */
export function candidateFinder(
  writes: Record<string, WriteDeclaration>,
): (request: AppRequest, sentPath: string, mutations?: Mutation[]) => Candidate[] {
  const all = Object.entries(writes).map(([name, write]) => ({
    name,
    write,
    matches: matcherOf(write.path),
  }));

  function candidateOf(whole: AppRequest, sentPath: string, mutation?: Mutation): Candidate[] {
    const [isSafe, at] = [SAFE_METHODS.includes(whole.method), Date.now()];
    const own = mutation?.fields ?? { ...whole.query, ...whole.fields };
    for (const { name, write, matches } of all) {
      if (write.method ? write.method.toUpperCase() !== whole.method : isSafe) continue;
      if (write.operation && !mutation?.names.includes(write.operation)) continue;
      const parameters = matches(sentPath);
      const request = { ...whole, fields: { ...own, ...parameters } };
      if (parameters && (write.when?.(request) ?? true))
        return [{ request, at, mutation, declared: { name, write, parameters } }];
    }
    return isSafe ? [] : [{ request: { ...whole, fields: own }, at, mutation }];
  }

  return (request, sentPath, mutations) =>
    (mutations ?? [undefined]).flatMap((mutation) => candidateOf(request, sentPath, mutation));
}

/** A part of a path that names one thing of many. */
export const IDENTIFIER = /^(?:\d+|[\da-f-]{24,})$/i;

/** A declaration for a write that was seen, as source text. Parts of its path that `isValue` become parameters. */
export function suggestDeclaration(
  { request: { method, path }, mutation }: Candidate,
  kind: WriteKind,
  isValue = (part: string): boolean => IDENTIFIER.test(part),
): { name: string; write: WriteDeclaration } {
  const [operation] = mutation?.names ?? [];
  if (operation)
    return {
      name: operation,
      write: { kind, operation },
    };
  let count = 0;
  const parts = path.split('/');
  const pattern = parts
    .map((part) =>
      part && isValue(part)
        ? `:id${(count += 1) > 1 ? count : ''}`
        : part.replace(/[{}()[\]+?!:*\\]/g, '\\$&'),
    )
    .join('/');
  const words = parts.filter((part) => /^[a-z][\w-]*$/i.test(part) && !isValue(part)).slice(-2);
  const name =
    [...(method === 'DELETE' ? ['delete'] : []), ...words].join('-').toLowerCase() || 'write';
  return {
    name,
    write: { kind, method, path: pattern },
  };
}
