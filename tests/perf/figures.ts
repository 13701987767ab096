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

export interface Sides {
  title: string;
  /** Seconds. The two lists are pairs, measured one after the other. */
  ours: number[];
  theirs: number[];
  target: { atMost: number } | { timesFaster: number };
}

export function tableRow({ title, ours, theirs, target }: Sides): string {
  const isCap = 'atMost' in target;
  const ratios = ours.map((own, at) => (isCap ? own / theirs[at] : theirs[at] / own));
  const holds = isCap ? median(ratios) <= target.atMost : median(ratios) >= target.timesFaster;
  const cells = [
    title,
    ours.length,
    spread(ours, ' s'),
    spread(theirs, ' s'),
    spread(ratios, isCap ? '× as long' : '× faster'),
    `${isCap ? `at most ${target.atMost}×` : `at least ${target.timesFaster}×`}: ${holds ? 'holds' : 'missed'}`,
  ];
  return `| ${cells.join(' | ')} |`;
}

export const TABLE_HEAD = `| Against | Pairs | Ours | Theirs | Ratio | Target |\n${'| --- '.repeat(6)}|`;
