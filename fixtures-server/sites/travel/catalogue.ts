export interface Offer {
  id: string;
  name: string;
  summary: string;
  /** In euros: for each person on a tour, for each night in a cottage. */
  price: number;
}

function offer(name: string, price: number, summary: string): Offer {
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, price, summary };
}

export const TOURS = [
  offer('The Amber Coast', 1240, 'Eight days of fishing villages, dunes and long lunches.'),
  offer('Lakes of Orvenna', 1480, 'A week by steamer and on foot, with three lakeside inns.'),
  offer('The Skerrow Isles', 1690, 'Nine days among puffins, seals and standing stones.'),
  offer('Vineyards of Calmera', 1350, 'Six gentle days by bicycle, from cellar to cellar.'),
  offer('The High Tarn Railway', 1920, 'Ten days over the passes in a restored sleeper train.'),
  offer('Old Towns of Belisar', 1110, 'Five walled towns in seven days, with a local historian.'),
];

export const COTTAGES = [
  offer('Curlew Cottage', 115, 'A flint cottage on the sea wall, with a wood stove.'),
  offer('The Net Loft', 140, 'One long, bright room above the quay, and three bedrooms.'),
  offer('Samphire Barn', 165, 'A barn at the edge of the marsh. Dogs are welcome.'),
];

export const STOPS = [
  'Alderhithe',
  'Brackwater',
  'Cold Harrow',
  'Dunmarrow',
  'Eelby Sands',
  'Fennick Quay',
  'Gullhaven',
  'Heron Staithe',
  'Kelder Point',
  'Marram End',
];

export const HOTEL_NAMES = [
  'Bellavista',
  'Miramar',
  'Tamarisk',
  'Azalea',
  'Solmare',
  'Oleander',
].flatMap((name) => [`Hotel ${name}`, `${name} Suites`, `${name} Beach Resort`]);

export const RESORTS = ['Cala Verena', 'Porto Lusco', 'San Telmar', 'Vila Corvina', 'Punta Elvar'];

export function euros(amount: number): string {
  return `€${amount.toLocaleString('en-GB')}`;
}
