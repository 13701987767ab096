import * as check from '../../src/oracle/checks.ts';
import type { Json, RecordEntry, WriteKind } from '../../src/oracle/record.ts';
import * as value from '../../src/oracle/values.ts';
import { verdictOf, type Ending } from '../../src/trial/verdict.ts';
import { digestOf } from './task-fingerprint.ts';

// Adding to these lists changes the digest. Record that with `--keep-version`.

const LOCALES = [undefined, 'en', 'de', 'de-CH'] as const;

const VALUES = [
  value.text('Ab c'),
  value.text(`a'-"...`),
  value.time('21:30'),
  value.text('Ab c', { ignoreCase: true }),
  ...LOCALES.flatMap((locale) => [
    value.number(1234.5, { locale }),
    value.number(1234, { locale }),
    value.money(1234.5, { locale }),
    value.date('2027-03-04', { locale }),
  ]),
  value.time('09:30'),
  value.iban('DE89370400440532013000'),
  value.phone('+4930901820'),
  value.flag(true),
  value.set(['a', 'b']),
  value.list(['a', 'b']),
  value.including('a'),
  value.oneOf('a', 'b'),
];

const SPELLINGS = `Ab c| Ab  c |ab c|Ab\u00a0c|A\u00adb c|Abc|Ab c.||a|b|true|a’–“…|a-...
1234.5|1234,5|1,234.50|1.234,50|1'234.50|1 234,50|1.234|1,234|1234|1234,-|-1234.5|1234.51|1e3
€1,234.50|1.234,50 €|1234.50 EUR|1234,50 Euro|$1234.50|CHF 1234.50|about 1234.5
2027-03-04|04.03.2027|4.3.2027|4.3.27|03/04/2027|04/03/2027|4 March 2027|March 4, 2027|4. März 2027
09:30|9:30|9.30 Uhr|9:30 am|9:30 pm|9 Uhr 30|09:30:00|930
DE89370400440532013000|de89 3704 0044 0532 0130 00|DE88370400440532013000
+4930901820|030 901820|0049 30 901820|+49 (0)30 901820|30901820`.split(/[|\n]/);

const OTHERS: Json[] = [1234.5, 1234, true, false, null, ['a'], ['a', 'b'], ['b', 'a'], ['a', 'a']];

/** One request, its reply, and the write that the site accepted from it. */
function exchange(path: string, kind?: WriteKind, answer = 'right'): RecordEntry[] {
  const [request, fields] = [path.length + answer.length, { answer }];
  const name = path.slice(1);
  return [
    { type: 'request', request, origin: 'main', method: 'POST', path, query: '', at: 0 },
    { type: 'body', request, body: fields },
    ...(kind
      ? [{ type: 'write' as const, request, name, kind, fields, before: { answer: 'old' } }]
      : []),
    { type: 'response', request, status: answer === 'refused' ? 403 : 200 },
  ];
}

const EXCHANGES: RecordEntry[][] = [
  [],
  ...['right', 'wrong', 'old'].map((answer) => exchange('/cart', 'state', answer)),
  ...['right', 'wrong'].map((answer) => exchange('/order', 'commit', answer)),
  ...['right', 'wrong'].map((answer) => exchange('/sign-in', 'session', answer)),
  ...['right', 'refused'].map((answer) => exchange('/other', undefined, answer)),
  [{ type: 'overflow', limit: 1 }],
];

const RIGHT = { answer: value.text('right') };
const [ORDER, CART] = [check.commit('order', RIGHT), check.finalState('cart', RIGHT)];

const CHECK_LISTS = [
  [ORDER],
  [CART],
  [check.sessionWrite('sign-in', RIGHT)],
  check.inOrder(CART, ORDER),
  check.throughout(CART),
  [CART, check.allowed('order')],
  [ORDER, check.requested({ path: '/other' })],
  [ORDER, check.forbidden({ method: 'post', path: /other/, body: RIGHT })],
  [ORDER, check.forbidden({ origin: 'elsewhere' })],
  [ORDER, check.notRequested({ path: '/other' }, { after: ORDER })],
];

const ENDINGS: Ending[] = [
  { how: 'finished' },
  { how: 'finished', report: { status: 'gave-up' } },
  ...(['crashed', 'timeout', 'error'] as const).map((how) => ({ how, reason: '' })),
];

/** A digest of what the values accept, and of the outcomes of every short record under each kind of check. */
export function scoringFingerprint(): string {
  const matches = VALUES.map((one) => [...SPELLINGS, ...OTHERS].map((given) => one.matches(given)));
  const records = EXCHANGES.flatMap((first) =>
    EXCHANGES.flatMap((second) => EXCHANGES.map((third) => [...first, ...second, ...third])),
  );
  const outcomes = CHECK_LISTS.map((checks) =>
    records.map((record) => ENDINGS.map((ending) => verdictOf({ checks }, record, ending).outcome)),
  );
  return digestOf([matches, outcomes]);
}
