import { z } from 'zod';
import { attributes, html, type Content, type Html } from '../../kit/index.ts';

export const PAGE_SIZE = 12;

/** A query parameter that is empty when missing or malformed. */
export const parameter = z.string().trim().catch('');

const pageQuery = z.object({ page: z.coerce.number().int().min(1).catch(1) });

export interface Column<Row> {
  heading: Content;
  cell: (row: Row) => Content;
  numeric?: boolean;
  sorted?: 'ascending' | 'descending';
}

export function table<Row>(label: string, columns: Column<Row>[], rows: Row[]): Html {
  if (rows.length === 0) return html`<p class="panel muted">There is nothing to show.</p>`;
  const headings = columns.map(
    ({ heading, numeric, sorted }) =>
      html`<th${attributes({ scope: 'col', class: numeric && 'number', 'aria-sort': sorted })}>${heading}</th>`,
  );
  const cells = (row: Row): Html[] =>
    columns.map(
      ({ cell, numeric }) =>
        html`<td${attributes({ class: numeric && 'number' })}>${cell(row)}</td>`,
    );
  return html`<table class="data" aria-label="${label}">
    <thead><tr>${headings}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody>
  </table>`;
}

interface Paging {
  query: unknown;
  /** The filter or order that the links to other pages must keep. */
  keep?: Record<string, string>;
}

export function pagedTable<Row>(
  label: string,
  columns: Column<Row>[],
  rows: Row[],
  { query, keep }: Paging,
): Html {
  const last = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const page = Math.min(pageQuery.parse(query).page, last);
  const link = (text: string, to: number): Html =>
    html`<a class="button secondary small" href="?${new URLSearchParams({ ...keep, page: String(to) }).toString()}">${text}</a>`;
  return html`${table(label, columns, rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE))}
    <nav class="pager" aria-label="Pages">
      <span>Page ${page} of ${last} · ${rows.length} ${rows.length === 1 ? 'result' : 'results'}</span>
      ${page > 1 && link('Previous', page - 1)}
      ${page < last && link('Next', page + 1)}
    </nav>`;
}
