export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** The median, with the least and the greatest. */
export function spread(values: readonly number[], unit: string): string {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map(
    (value) => value.toFixed(2),
  );
  return `${middle}${unit} (${least} to ${most})`;
}

/** The narrowest pair of ranked values that holds the true median with 95% confidence. It takes six values. */
export function medianInterval(values: readonly number[]): [number, number] | undefined {
  const sorted = values.toSorted((one, other) => one - other);
  const count = sorted.length;
  let rank = -1;
  // The chance that at most `rank + 1` values lie below the median.
  for (let term = 0.5 ** count, tail = term; tail <= 0.025; tail += term) {
    rank += 1;
    term *= (count - rank) / (rank + 1);
  }
  return rank < 0 ? undefined : [sorted[rank], sorted[count - 1 - rank]];
}

export interface Sides {
  title: string;
  /** Seconds. The two lists are pairs, measured one after the other. */
  ours: number[];
  theirs: number[];
  unit?: string;
  target: { atMost: number } | { timesFaster: number };
}

export function tableRow({ title, ours, theirs, unit = ' s', target }: Sides): string {
  const isCap = 'atMost' in target;
  const ratios = ours.map((own, at) => (isCap ? own / theirs[at] : theirs[at] / own));
  const interval = medianInterval(ratios);
  const held = interval?.filter((end) =>
    isCap ? end <= target.atMost : end >= target.timesFaster,
  );
  const verdict = held ? ['missed', 'undecided', 'holds'][held.length] : 'too few pairs';
  const cells = [
    title,
    ours.length,
    ...[ours, theirs].map((values) => `${median(values).toPrecision(3)}${unit}`),
    `${median(ratios).toFixed(2)}× ${isCap ? 'as much' : 'faster'}`,
    interval?.map((end) => end.toFixed(2)).join(' to ') ?? '',
    `${isCap ? `at most ${target.atMost}×` : `at least ${target.timesFaster}×`}: ${verdict}`,
  ];
  return `| ${cells.join(' | ')} |`;
}

export const TABLE_HEAD = `| Against | Pairs | Ours | Theirs | Ratio | 95% | Target |\n${'| --- '.repeat(7)}|`;
