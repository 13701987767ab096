import { html, type Html } from '../../fixtures-server/kit/html.ts';
import { checksToShow, progressInWords } from '../../src/results/checkpoints.ts';
import type { Trial } from '../../src/results/format.ts';
import { describeKey } from '../../src/results/trials.ts';
import { badge, sitePage } from './page.ts';
import { cut } from '../../src/util/plain-text.ts';

/** What a trial's folder adds to its result. */
export interface Evidence {
  requests: string[];
  /** Files beside the page, the last moment first. */
  screenshots: { file: string; caption: string }[];
}

const LONGEST_TEXT = 4000;

function brief(text: string): string {
  return text.length > LONGEST_TEXT ? `${cut(text, 0, LONGEST_TEXT)}…` : text;
}

/** What a trial's result says: its failed checks, or all of them if it passed. */
export function account(trial: Trial): Html {
  const { outcome, goal, checks, report, ending, reproduce, failure } = trial;
  const shown =
    outcome === 'passed' ? checks.filter(({ checkpoint }) => !checkpoint) : checksToShow(trial);
  const progress = progressInWords(trial);
  return html`${[
    goal && html`<h2>Goal</h2><p class="verbatim">${goal}</p>`,
    progress && html`<h2>Checkpoints</h2><p class="verbatim">${progress}</p>`,
    shown.map(
      ({ title, expected, received }) =>
        html`<h2>Check: ${title}</h2><dl><dt>Expected</dt><dd>${brief(expected)}</dd><dt>Received</dt><dd>${brief(received)}</dd></dl>`,
    ),
    (ending ?? (!goal && failure)) &&
      html`<h2>Cause</h2><pre>${brief(ending?.reason ?? failure ?? '')}</pre>`,
    report &&
      html`<h2>The agent reported${report.status && html` "${report.status}"`}</h2><p class="verbatim">${brief(report.message ?? '')}</p>`,
    reproduce && html`<h2>Reproduce</h2><pre>${reproduce}</pre>`,
  ]}`;
}

/** One trial that did not pass, with all that explains it. */
export function trialPage(trial: Trial, { requests, screenshots }: Evidence): string {
  const { outcome } = trial;
  const [last, ...earlier] = screenshots.map(
    ({ file, caption }) =>
      html`<a href="${file}"><img src="${file}" alt="${caption}" title="${caption}" loading="lazy"></a>`,
  );
  const body = html`<p><a href="../../index.html#all-tasks">All tasks</a></p>
    <h1 class="trial">${badge(outcome)} ${describeKey(trial)}</h1>
    <div class="failure"><div>${account(trial)}</div><div>
      ${last && html`<h2>Screenshots</h2>${last}<div class="strip">${earlier}</div>`}
      <h2 id="requests">Requests</h2>
      <pre class="requests" tabindex="0" role="group" aria-labelledby="requests">${requests.join('\n') || 'None arrived.'}</pre>
    </div></div>`;
  return sitePage(`${outcome}: ${describeKey(trial)}`, '../../', body);
}
