export type Row = Record<string, string>;

/** An order's event, the heading of one of its columns, and a value for it. */
type Cell = [event: string, column: string, value: string];

const EVENT = '([A-Z][a-z]+ [a-z]+)';
const SUBJECT = `for the (?:${EVENT}|order that mail (\\d+) changed)`;

function columnOf(word = ''): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The orders by event, after all these mails. It takes the mails' text as shown, newest first. */
export function replay(bookings: Row[], mails: string[]): Map<string, Row> {
  const orders = new Map(bookings.map((row) => [row.Event ?? '', { ...row }]));
  const requests = new Map<string | undefined, (event: string) => Cell>();
  const overwritten = new Map<string | undefined, Cell[]>();
  const valueOf = (event = '', column = 'Portions'): string => orders.get(event)?.[column] ?? '';

  function cellsOf(text: string, number?: string): Cell[] {
    const find = (pattern: string): string[] | undefined =>
      new RegExp(pattern).exec(text)?.slice(1);
    function request(make?: (event: string) => Cell, named?: string, mail?: string): Cell[] {
      if (!make) return [];
      requests.set(number, make);
      return [make(named ?? overwritten.get(mail)?.[0]?.[0] ?? '')];
    }
    const readings: Record<string, (...found: string[]) => Cell[]> = {
      [`make it (\\d+) portions ${SUBJECT}`]: (value, ...subject) =>
        request((event) => [event, 'Portions', value], ...subject),
      [`change the (\\w+) to (.+?) ${SUBJECT}`]: (field, value, ...subject) =>
        request((event) => [event, columnOf(field), value], ...subject),
      [`(\\d+) (more|fewer) portions ${SUBJECT}`]: (count, way, ...subject) => {
        const by = way === 'more' ? Number(count) : -Number(count);
        return request((event) => [event, 'Portions', String(+valueOf(event) + by)], ...subject);
      },
      [`request in mail (\\d+) goes for the ${EVENT}`]: (mail, event) =>
        request(requests.get(mail), event),
      'put back what mail (\\d+)': (mail) => overwritten.get(mail) ?? [],
      [`Give the ${EVENT} the same (\\w+) as the ${EVENT}`]: (event, field, other) => [
        [event, columnOf(field), valueOf(other, columnOf(field))],
      ],
      [`The ${EVENT} and the ${EVENT} would like to swap.+?other\\S+ (\\w+)`]: (
        one,
        other,
        field,
      ) => [
        [one, columnOf(field), valueOf(other, columnOf(field))],
        [other, columnOf(field), valueOf(one, columnOf(field))],
      ],
      [`If the ${EVENT} is above (\\d+).+?the (\\w+) for the ${EVENT} is to be (.+?); if not, (.+?)\\.`]:
        (other, limit, field, event, ifSo, ifNot) => [
          [event, columnOf(field), +valueOf(other) > +limit ? ifSo : ifNot],
        ],
    };
    for (const [pattern, reading] of Object.entries(readings)) {
      const found = find(pattern);
      if (found) return reading(...found);
    }
    throw new Error(`cannot understand "${text}"`);
  }

  for (const text of mails.toReversed()) {
    const number = /Mail (\d+)/.exec(text)?.[1];
    const cells = cellsOf(text, number);
    overwritten.set(
      number,
      cells.map(([event, column]) => [event, column, valueOf(event, column)]),
    );
    for (const [event, column, value] of cells)
      orders.set(event, { ...orders.get(event), [column]: value });
  }
  return orders;
}
