import type { Check } from './checks.ts';
import { judgeAbsent, judgeForbidden, judgeRequested } from './judge-requests.ts';
import { judgeOrder, judgeOtherWrites, judgeThroughout, judgeWrite } from './judge-writes.ts';
import { entriesOf, type TrialRecord } from './record.ts';
import type { CheckResult } from './check-result.ts';

/** Decides a trial from its record alone. */
export function judge(checks: readonly Check[], record: TrialRecord): CheckResult[] {
  const writes = entriesOf(record, 'write');
  const results = checks.flatMap((check): CheckResult[] => {
    switch (check.type) {
      case 'write':
        return [judgeWrite(check, writes)];
      case 'order':
        return [judgeOrder(check.writes, writes)];
      case 'requested':
        return [judgeRequested(check.request, record)];
      case 'forbidden':
        return [judgeForbidden(check.request, record)];
      case 'absent':
        return [judgeAbsent(check.request, record, check.after)];
      case 'throughout':
        return [judgeThroughout(check.write, writes)];
      case 'allowed':
        return [];
    }
  });
  // A full record could be hiding a forbidden request, so it cannot pass.
  const overflow = entriesOf(record, 'overflow').map(({ limit, of = 'requests' }) => ({
    title: 'the record holds every request',
    passed: false,
    expected: `at most ${limit} ${of}`,
    received: 'more than that',
  }));
  return [...results, judgeOtherWrites(checks, writes), ...overflow];
}
