export function percent(share: number): string {
  return (share * 100).toFixed(1).replace(/^(100|0)\.0$/, '$1');
}

export function range(interval: readonly number[] | null | undefined): string {
  return interval ? interval.map(percent).join('–') : '';
}

export function dollars(amount: number): string {
  return `$${amount.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: amount < 1 ? 4 : 2 })}`;
}

export function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(1)} s`;
}
