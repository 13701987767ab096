/** The district's municipalities. */
export const TOWNS = [
  'Altenhasel',
  'Bärenfurt',
  'Dörrwiesen',
  'Erlengrün',
  'Mühlwinkel',
  'Weißbuchen',
];
