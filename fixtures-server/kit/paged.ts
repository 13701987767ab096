import { z } from 'zod';
import { html, type Html } from './html.ts';

const pageQuery = z.object({ page: z.coerce.number().int().min(1).catch(1) });

/** The page of a list that the query asks for. `keep` is the filter that the pager's links carry on. */
export function paged<Item>(
  items: readonly Item[],
  size: number,
  query: unknown,
  keep: Record<string, string> = {},
): { shown: Item[]; at: number; last: number; pager: Html } {
  const last = Math.max(1, Math.ceil(items.length / size));
  const at = Math.min(pageQuery.parse(query).page, last);
  const link = (label: string, to: number): Html =>
    html`<a href="?${new URLSearchParams({ ...keep, page: String(to) }).toString()}">${label}</a>`;
  const pager = html`<nav class="pager" aria-label="Pages">
    <span>Page ${at} of ${last} · ${items.length} in all</span>
    ${at > 1 && link('Previous', at - 1)} ${at < last && link('Next', at + 1)}
  </nav>`;
  return { shown: items.slice((at - 1) * size, at * size), at, last, pager };
}
