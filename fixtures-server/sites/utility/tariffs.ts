export interface Tariff {
  name: string;
  /** In cents a month. */
  basePrice: number;
  /** In cents a kilowatt hour. */
  unitPrice: number;
  months: number;
  /** The yearly consumption for which it is offered. */
  range: [number, number];
}

const TARIFFS: Tariff[] = [
  { name: 'MühlenStrom Fix', basePrice: 690, unitPrice: 30.4, months: 24, range: [500, 20_000] },
  { name: 'MühlenStrom Bach', basePrice: 690, unitPrice: 35.9, months: 12, range: [500, 3500] },
  { name: 'MühlenStrom Fluss', basePrice: 1290, unitPrice: 32.9, months: 12, range: [1000, 8000] },
  { name: 'MühlenStrom Wehr', basePrice: 1990, unitPrice: 30.9, months: 12, range: [3000, 20_000] },
  { name: 'MühlenStrom Flex', basePrice: 1190, unitPrice: 37.5, months: 1, range: [500, 20_000] },
];

export function tariffsFor(consumption: number): Tariff[] {
  return TARIFFS.filter(({ range: [least, most] }) => consumption >= least && consumption <= most);
}
