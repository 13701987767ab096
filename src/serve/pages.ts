import {
  html,
  htmlDocument,
  notice,
  type Content,
  type Html,
} from '../../fixtures-server/kit/index.ts';
import { groupBy } from '../util/group-by.ts';
import type { TaskSummary } from '../task/catalog.ts';
import type { ManualTrialView } from './manual-trial.ts';

/** Adds the token to one of the index's own paths. */
export type Link = (path: string) => string;

function page(title: string, link: Link, content: Content): Html {
  return htmlDocument({
    title: `${title} · Pruefstand`,
    styles: [link('/base.css'), link('/index.css')],
    body: html`<header><a href="${link('/')}">Pruefstand</a></header><main><h1>${title}</h1>${content}</main>`,
  });
}

export function errorPage(message: string, link?: Link): Html {
  const title = 'That did not work';
  const content = notice('error', message);
  return link
    ? page(title, link, html`${content}<p><a href="${link('/')}">Back to the tasks</a></p>`)
    : htmlDocument({ title, styles: [], body: html`<main><h1>${title}</h1>${content}</main>` });
}

/** Runs in the page. */
export function searchTasks(): void {
  const field = document.getElementById('search') as HTMLInputElement;
  const apply = (): void => {
    const words = field.value.toLowerCase().split(/\s+/);
    for (const section of document.querySelectorAll<HTMLElement>('form section')) {
      const rows = [...section.querySelectorAll<HTMLElement>('tbody tr')];
      for (const row of rows) {
        const text = `${row.querySelector('button')?.value} ${row.textContent}`.toLowerCase();
        row.hidden = !words.every((word) => text.includes(word));
      }
      section.hidden = rows.every(({ hidden }) => hidden);
    }
    (document.getElementById('nothing') as HTMLElement).hidden = !!document.querySelector(
      'form section:not([hidden])',
    );
  };
  field.addEventListener('input', apply);
}

function table(head: string[], rows: Content[][]): Html {
  return html`<table class="data">
    <thead><tr>${head.map((title) => html`<th>${title}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}

export function indexPage(
  tasks: TaskSummary[],
  trials: ManualTrialView[],
  { seed, level = 1 }: { seed: number; level?: number },
  link: Link,
): Html {
  const begun = trials.map(({ id, task, seed, outcome }) => [
    html`<a href="${link(`/trials/${id}`)}">${task}</a>`,
    seed,
    outcome ?? 'running',
  ]);
  const highest = Math.max(...tasks.map(({ levels = 0 }) => levels));
  const sections = [...groupBy(tasks, ({ suite, category }) => `${suite} / ${category}`)].map(
    ([title, own]) =>
      html`<section><h2>${title}</h2>${table(
        ['Task', 'Goal on seed 0', 'Action'],
        own.map(({ id, goal }) => [
          id.split('/')[2],
          goal,
          html`<button class="button small" name="task" value="${id}" aria-label="Start ${id}">Start</button>`,
        ]),
      )}</section>`,
  );
  return page(
    'Tasks',
    link,
    html`${begun.length > 0 && html`<h2>Your trials</h2>${table(['Task', 'Seed', 'Outcome'], begun)}`}
      <form method="post" action="${link('/trials')}">
        <button hidden disabled>Enter starts no task</button>
        <div class="field"><label for="search">Search the tasks</label><input id="search" type="search" autocomplete="off"></div>
        <div class="field seed"><label for="seed">Seed</label><input id="seed" name="seed" type="number" min="0" value="${seed}" required></div>
        ${highest > 0 && html`<div class="field seed"><label for="level">Level</label><input id="level" name="level" type="number" min="1" max="${highest}" value="${level}" required></div>`}
        ${sections}
        <p id="nothing" hidden>No task has these words.</p>
      </form><script src="${link('/search.js')}"></script>`,
  );
}

export function trialPage(view: ManualTrialView, link: Link): Html {
  const { id, task, seed, level, goal, today, startUrl, files, outcome, checks = [], error } = view;
  const rows = checks.map(({ title, passed, expected, received }) => [
    title,
    passed ? 'holds' : html`<strong>fails</strong>`,
    expected,
    received,
  ]);
  const running = html`<p>Work in any browser on this machine, beginning at <a href="${startUrl}" target="_blank" rel="noreferrer">${startUrl}</a></p>
    ${files.map((name) => html`<p>File: <a href="${link(`/trials/${id}/files/${encodeURIComponent(name)}`)}" download="${name}">${name}</a></p>`)}
    <form method="post" action="${link(`/trials/${id}/end`)}">${view.wantsAnswer && html`<div class="field"><label for="answer">Your answer</label><input id="answer" name="answer" autocomplete="off"></div>`}<button class="button">End and see the checks</button></form>`;
  const asked = Object.entries({ task, seed, level, fault: view.fault }).map(
    ([name, value]) =>
      value !== undefined && html`<input type="hidden" name="${name}" value="${value}">`,
  );
  const again = html`<form method="post" action="${link('/trials')}">${asked}<p><button class="button">Try again</button></p></form>`;
  return page(
    `${task}, ${level ? `level ${level}, ` : ''}seed ${seed}`,
    link,
    html`<h2>Goal</h2><p class="goal">${goal}</p>${today && html`<p>On this site, today is ${today}.</p>`}${
      outcome
        ? html`${notice(outcome === 'passed' ? 'success' : 'error', [`Outcome: ${outcome}`, error && `. ${error}`])}${table(['Check', 'Result', 'Expected', 'Received'], rows)}${again}`
        : running
    }`,
  );
}
