/** How every brief is to be read. */
export const TERMS = [
  'A line gets one article, in the fewest whole packs that cover its quantity. The article must meet the line’s own wish and every rule of the brief, and arrive on or before the team’s move-in day. All lines share the stock.',
  'A line cannot be done only if there is no way at all to fill it together with all the earlier lines that can be done. Every other line must be filled.',
  'Articles are chosen in the order of the list, each among those that still allow all those other lines to be filled. If they differ in colour, the client picks the colour. If those of that colour differ in material, the client picks the material. Then the lowest total for the line decides, and in a tie the lower article number.',
  'Where the brief disagrees with itself about a team’s headcount or move-in date, either version may be the true one. Only the client knows.',
  'The updates came after the whole brief, and change it in their order. Rules go by where the teams sit, and how all else stands, after the last update.',
  'A rule that compares one line with another lapses if that other line cannot be done.',
];

export const DELIVERY =
  'An article is ready after its lead time, in calendar days from today. It arrives with its supplier’s first van on or after that day, holidays included. Stock is this morning’s, for this project alone, and is not replenished.';
