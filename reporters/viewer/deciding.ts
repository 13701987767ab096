import { describeWrites } from '../../src/oracle/describe-writes.ts';
import type { RecordEntry, Write } from '../../src/oracle/record.ts';
import { causesOf, wrongFieldsOf } from '../../src/results/causes.ts';
import type { Trial } from '../../src/results/format.ts';

export interface Proof {
  request: number;
  /** Of that request's write. */
  wrongFields: string[];
}

/** The request that a trial's checks cite: the gravest failed one's, or for a pass the last that counted. */
export function proofOf(
  { checks, outcome }: Trial,
  record: readonly RecordEntry[],
): Proof | undefined {
  const writes = record.filter((entry): entry is Write => entry.type === 'write');
  const described = writes.map((write) => ({ write, text: describeWrites([write]) })).reverse();
  const citedBy = (check: Trial['checks'][number]): Proof[] => {
    const [, number] = /^request (\d+):/.exec(check.received) ?? [];
    const listed = described.filter(({ text }) => check.received.includes(text));
    // The first that it lists. Of two that read alike the later one, which is the repeat.
    const first = listed.find(({ text }) => check.received.startsWith(text)) ?? listed[0];
    const request = number ? Number(number) : first?.write.request;
    return request ? [{ request, wrongFields: wrongFieldsOf(check) }] : [];
  };
  if (outcome === 'passed')
    return checks.flatMap(citedBy).sort((one, other) => other.request - one.request)[0];
  // What a trial has left unfinished did not decide it, if it then crashed or ran out of time.
  if (outcome !== 'failed' && outcome !== 'violation') return undefined;
  const failed = checks.filter(({ passed }) => !passed);
  const [cause] = causesOf({ outcome, checks });
  // A repeat is cited by the check on other writes, which has the harm.
  const gravest = failed.filter((check) =>
    cause === 'wrong-field'
      ? wrongFieldsOf(check).length > 0
      : check.harm === (cause === 'forbidden' ? 'violation' : 'wrong-commit'),
  );
  return [...gravest, ...failed].flatMap(citedBy)[0];
}
