import { html, type Content, type Html } from './html.ts';

/** Fields side by side. */
export function fieldRow(...fields: Html[]): Html {
  return html`<div class="field-row">${fields}</div>`;
}

/** Terms and their values, as a description list. */
export function facts(entries: Record<string, Content>): Html {
  return html`<dl>${Object.entries(entries).map(([term, value]) => html`<dt>${term}</dt><dd>${value}</dd>`)}</dl>`;
}

/** Each row has a cell for each heading. */
export function dataTable(caption: string, headings: string[], rows: Content[][]): Html {
  return html`<table class="data"><caption>${caption}</caption>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}
