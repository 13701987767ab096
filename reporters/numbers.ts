export function percent(share: number): string {
  return (share * 100).toFixed(1).replace(/^(100|0)\.0$/, '$1');
}

export function range(interval: readonly number[] | null | undefined): string {
  return interval ? interval.map(percent).join('–') : '';
}
