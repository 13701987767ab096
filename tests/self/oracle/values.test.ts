import { expect, test } from '@playwright/test';
import {
  date,
  file,
  flag,
  list,
  money,
  number,
  oneOf,
  set,
  text,
} from '../../../src/oracle/values.ts';

const CASES = [
  [
    'a number',
    number(49),
    [49, '49', ' 49 ', '49.0', '+49'],
    ['149', '-49', '48 oder 49', '49x', '4 9', '', '0x31', '4.9e1', 490, null, [49]],
  ],
  ['zero', number(0), [0, '0', '0.00'], ['', ' ', '.', false, null, undefined]],
  [
    'German money',
    money(1234.5, { locale: 'de' }),
    ['1.234,50 €', '1.234,50\u00a0€', '1234,5', 'EUR 1 234,50', 1234.5],
    ['1,234', '1234.50', '1,234.50', '12.34,50', '$1234,50', '€1234,50€', '1234,51', '1234,504'],
  ],
  [
    'English money',
    money(1234.5),
    ['€1,234.50', '1234.5', '1,234.50 EUR'],
    ['1.234,50', '1,23,4.50', '-1234.50', '£1234.50'],
  ],
  ['a sum of money', money(0.1 + 0.2), ['0.30', '.3', 0.30000000000000004], ['0.31', '0.301']],
  ['a postcode', text('01067'), ['01067', ' 01067\n'], ['1067', 1067, '010670']],
  [
    'text',
    text('Müller & Co'),
    ['Mu\u0308ller  & Co'],
    ['müller & co', 'Mueller & Co', 'Müller & Co KG'],
  ],
  ['text in any case', text('Ab', { ignoreCase: true }), ['aB'], ['Abc']],
  [
    'an English date',
    date('2027-04-03'),
    ['2027-04-03', '3 April 2027', 'Apr 3rd, 2027'],
    ['2027-03-04', '03/04/2027', '04/03/2027', '34 March 2027', '3 April'],
  ],
  [
    'a German date',
    date('2027-03-04', { locale: 'de' }),
    ['04.03.2027', '4.3.2027', '4. März 2027'],
    ['03.04.2027', '32.02.2027', '4. Mai 2027'],
  ],
  [
    'a set',
    set(['a', 'b']),
    [
      ['a', 'b'],
      ['b', 'a'],
    ],
    [['a'], ['a', 'a'], ['a', 'b', 'b'], 'a,b'],
  ],
  ['a set of overlapping values', set([oneOf('a', 'b'), 'a']), [['a', 'b']], [['b', 'b']]],
  ['a list', list(['a', number(2)]), [['a', 2]], [[2, 'a'], ['a'], ['a', 2, 2]]],
  ['either of two', oneOf('north', 'south'), ['north', 'south'], ['north or south', 'east']],
  ['a flag', flag(false), [false], [true, undefined, '', 0]],
  [
    'a file',
    file('abc'),
    ['ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad'],
    ['abc'],
  ],
];

for (const [name, value, right, wrong] of CASES) {
  test(`${name}: fair spellings pass, and nothing else does`, () => {
    expect(right.filter((received) => !value.matches(received))).toEqual([]);
    expect(wrong.filter((received) => value.matches(received))).toEqual([]);
  });
}

test('an expectation that nothing could meet is refused', () => {
  for (const make of [
    () => text(undefined),
    () => number(NaN),
    () => money(1.005),
    () => date('2027-02-30'),
    () => oneOf(),
  ]) {
    expect(make).toThrow('needs');
  }
});
