/** What each of a foreman's marks means. */
export const LEGEND = {
  'Struck-out figure': 'The red figure above it, in the same cell, replaces it.',
  'Ditto mark': 'Two short strokes above a struck-out figure: the same hours as the cell above.',
  'Dots under a figure': 'Stet: the printed figure stands after all, whatever is written above it.',
  'Ringed number':
    'The margin note of that number gives the hours of this cell. A struck-out note does not count.',
  'Blue arrow':
    'The cell at its head gets the same hours as the cell at its dot, which keeps them. Arrows go straight on where they cross, and mean nothing to the cells that they pass through.',
  'Arrow with two heads': 'The two cells swap their printed hours.',
  'Red cross on an arrow': 'That arrow does not count.',
  'Marks that lead to other marks':
    'A ditto mark, a note or an arrow from a dot always takes the other cell’s final hours, after any change to that cell.',
};
