import { html, type Content } from '../../fixtures-server/kit/html.ts';
import { CAUSES, causesOf } from '../../src/results/causes.ts';
import type { Run } from '../../src/results/format.ts';
import { groupBy } from '../../src/util/group-by.ts';
import { viewerLink } from './data-format.ts';

export const ABOUT_CAUSES =
  'Each failure counts under its main cause. One that the agent reported as "done" also counts as said wrongly.';

/** A run's failures by cause. `run` is its place among the runs of the site. */
export function causeList({ trials }: Run, run?: string): Content {
  const groups = groupBy(trials.flatMap(causesOf), (cause): string => cause);
  const items = Object.entries(CAUSES).flatMap(([cause, [title]]) => {
    const count = groups.get(cause)?.length;
    return count
      ? html`<li><a href="${viewerLink({ run, cause })}"><b>${count}</b> ${title}</a></li>`
      : [];
  });
  return items.length > 0 && html`<ul class="causes">${items}</ul>`;
}
