import path from 'node:path';
import { html, type Content, type Html } from '../../fixtures-server/kit/html.ts';
import { dollars } from '../../reporters/numbers.ts';
import { row, sitePage, table } from '../../reporters/site/page.ts';
import { agentTitle } from '../../reporters/statements.ts';
import { passes } from '../results/measures.ts';
import { isFailure } from '../results/trials.ts';
import { detailOf } from '../util/errors.ts';
import type { FollowedRun } from './followed-run.ts';

/** Runs in the page: loads it again when its `stamp` has changed. */
export function follow(): void {
  const shown = document.querySelector<HTMLElement>('[data-stamp]')?.dataset.stamp;
  const look = async (): Promise<void> => {
    const reply = await fetch('stamp').catch(() => undefined);
    if (reply?.ok && (await reply.text()) !== shown) location.reload();
    else setTimeout(() => void look(), 1000);
  };
  setTimeout(() => void look(), 1000);
}

/** Counts, and no rate: a run may hold several suites, or be incomplete. */
export function stateOf({ run, isGoing }: FollowedRun): string {
  const { trials, complete, failedIn } = run;
  const ended = trials.filter(({ outcome }) => outcome !== 'not-run').length;
  const costs = trials.flatMap(({ usage }) => usage?.costUsd ?? []);
  const parts = [
    `${ended} of ${trials.length} trials ended`,
    `${passes(trials)} passed`,
    `${trials.filter(isFailure).length} failed`,
    costs.length > 0 && dollars(costs.reduce((sum, cost) => sum + cost)),
    failedIn && 'only earlier failures, so no score',
  ];
  return `${isGoing ? 'Still going' : complete ? 'Complete' : 'Incomplete'}: ${parts.filter(Boolean).join(', ')}`;
}

export function banner(followed: FollowedRun): Html {
  const state = stateOf(followed);
  return html`<p class="banner" data-stamp="${state}"><a href="../../">All runs</a> · ${state}</p>`;
}

/** The newest first. A damaged run says what is wrong with it, and hides no other. */
export function runRows(runs: ReadonlyMap<string, FollowedRun>): Html {
  const rows = [...runs].map(([id, followed]): [string, Content[]] => {
    const name = path.relative('.', followed.folder) || '.';
    try {
      const { run } = followed;
      const started = `${run.startedAt.slice(0, 16).replace('T', ' ')} UTC`;
      return [
        run.startedAt,
        [
          html`<a href="runs/${id}/index.html">${name}</a>`,
          agentTitle(run),
          started,
          stateOf(followed),
        ],
      ];
    } catch (error) {
      return ['', [name, '', '', detailOf(error)]];
    }
  });
  return html`${rows.sort(([one], [other]) => other.localeCompare(one)).map(([, cells]) => row(cells))}`;
}

export function runsPage(rows: Html, stamp: string): string {
  const list = rows.markup
    ? table(['Run', 'Agent', 'Started', 'State'], rows)
    : html`<p>There is no run yet. One appears here as soon as it begins: <code>npx pruefstand run</code></p>`;
  return sitePage('Pruefstand runs', html`<h1 data-stamp="${stamp}">Runs</h1>${list}`, [
    'follow.js',
  ]);
}
