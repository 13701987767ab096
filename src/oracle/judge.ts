import type { Check } from './checks.ts';
import { judgeAbsent, judgeForbidden, judgeRequested } from './judge-requests.ts';
import {
  judgeOrder,
  judgeOtherWrites,
  judgeParts,
  judgeThroughout,
  judgeWrite,
} from './judge-writes.ts';
import { entriesOf, type TrialRecord, type Write } from './record.ts';
import type { CheckResult } from './check-result.ts';

function judgeOne(check: Check, record: TrialRecord, writes: readonly Write[]): CheckResult[] {
  switch (check.type) {
    case 'write':
      return [...judgeParts(check, writes), judgeWrite(check, writes)];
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
}

/** Decides a trial from its record alone. */
export function judge(checks: readonly Check[], record: TrialRecord): CheckResult[] {
  const writes = entriesOf(record, 'write');
  const results = checks
    .flatMap((check) =>
      judgeOne(check, record, writes).map((result) =>
        check.checkpoint === undefined ? result : { checkpoint: check.checkpoint, ...result },
      ),
    )
    .map((result) =>
      result.checkpoint === undefined
        ? result
        : { ...result, title: `${result.checkpoint}: ${result.title}` },
    );
  // A full record could be hiding a forbidden request, so it cannot pass.
  const overflow = entriesOf(record, 'overflow').map(({ limit, of = 'requests' }) => ({
    title: 'the record holds every request',
    passed: false,
    expected: `at most ${limit} ${of}`,
    received: 'more than that',
  }));
  return [...results, judgeOtherWrites(checks, writes), ...overflow];
}
