export interface Seat {
  number: string;
  position: 'Fenster' | 'Gang';
  atTable: boolean;
}

const TABLE_ROWS = [2, 3, 6];

/** The coach that takes reservations: six rows of four, numbered 11 to 64. */
export const SEATS: Seat[] = [1, 2, 3, 4, 5, 6].flatMap((row) =>
  [1, 2, 3, 4].map((place) => ({
    number: `${row}${place}`,
    position: place === 1 || place === 4 ? 'Fenster' : 'Gang',
    atTable: TABLE_ROWS.includes(row),
  })),
);
