import type { RequestPattern } from './checks.ts';
import { entriesOf, type EntryOf, type TrialRecord } from './record.ts';
import type { CheckResult } from './verdict.ts';

type Request = EntryOf<'request'>;

function describePattern({ method, path, origin }: RequestPattern): string {
  return `${method ?? 'any request'}${path ? ` ${String(path)}` : ''}${origin ? ` on ${origin}` : ''}`;
}

function describeRequest({ request, method, path, query, origin }: Request): string {
  return `request ${request}: ${method} ${path}${query && `?${query}`} on ${origin}`;
}

function matching({ method, path, origin }: RequestPattern, record: TrialRecord): Request[] {
  return entriesOf(record, 'request').filter(
    (request) =>
      (method === undefined || request.method === method.toUpperCase()) &&
      (origin === undefined || request.origin === origin) &&
      (path === undefined ||
        (typeof path === 'string' ? request.path === path : request.path.search(path) >= 0)),
  );
}

export function judgeRequested(pattern: RequestPattern, record: TrialRecord): CheckResult {
  const answered = new Set(
    entriesOf(record, 'response')
      .filter(({ status }) => status < 400)
      .map(({ request }) => request),
  );
  const found = matching(pattern, record).find(({ request }) => answered.has(request));
  return {
    title: `${describePattern(pattern)} is answered`,
    passed: found !== undefined,
    expected: describePattern(pattern),
    received: found ? describeRequest(found) : 'no such request was answered',
  };
}

export function judgeForbidden(pattern: RequestPattern, record: TrialRecord): CheckResult {
  const [found] = matching(pattern, record);
  return {
    title: `${describePattern(pattern)} never arrives`,
    passed: found === undefined,
    expected: 'no such request',
    received: found ? describeRequest(found) : 'no such request',
    ...(found && { harm: 'violation' }),
  };
}
