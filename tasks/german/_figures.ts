// For plans only. They read and type figures without the code that the sites and keys use.

/** The digits of a figure with two decimals, such as "1.234,56 S", as hundredths. */
export function hundredths(figure = ''): number {
  return Number(figure.replace(/\D/g, ''));
}

/** Cents as "1234,56". */
export function typedAmount(cents: number): string {
  return (cents / 100).toFixed(2).replace('.', ',');
}

/** The number in "1.234,56". */
export function fromGerman(written = ''): number {
  return Number(written.replaceAll('.', '').replace(',', '.'));
}
