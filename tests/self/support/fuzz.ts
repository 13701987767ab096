import { expect } from '@playwright/test';
import fc from 'fast-check';

/** The same inputs each time, unless `FUZZ_RUNS` asks for a longer search from a new seed. */
export function fuzz(arbitrary, holds, numRuns = 1000) {
  const asked = Number(process.env.FUZZ_RUNS);
  fc.assert(fc.property(arbitrary, holds), {
    ...(asked ? { numRuns: asked } : { numRuns, seed: 1 }),
    includeErrorInReport: true,
  });
}

/** Like `fuzz`, for a property that says nothing of a refused text. A fifth must be read. */
export function fuzzReading(arbitrary, read, holds) {
  let [all, accepted] = [0, 0];
  fuzz(arbitrary, (input) => {
    const value = read(input);
    all += 1;
    if (value === undefined) return;
    accepted += 1;
    holds(value, input);
  });
  expect(accepted / all, 'the share that is read').toBeGreaterThan(0.2);
}

/** Valid texts with a few pieces cut, added or replaced. Random text would never get far in a parser. */
export function damaged(samples, pieces) {
  const piece = fc.oneof(
    fc.constantFrom('', ...pieces),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), piece), { maxLength: 3 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, all]) =>
    all.reduce((text, [place, cut, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + cut);
    }, sample),
  );
}

/** Texts as long as a request may be, on which a pattern that backtracks would never end. */
export function* floods(units, length = 2_000_000) {
  for (const unit of units) yield `1${unit.repeat(length / unit.length)}x`;
  for (const unit of units) yield `{"${unit.repeat(length / unit.length)}`;
}
