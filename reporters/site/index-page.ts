import { html } from '../../fixtures-server/kit/html.ts';
import type { Run, Trial } from '../../src/results/format.ts';
import { MOST_ON_SCREEN } from '../abridge.ts';
import { checkpointTable, horizonTables } from '../horizon-tables.ts';
import { hazardTable, twinTable, violationTable } from '../safety-tables.ts';
import { faultTables } from '../fault-tables.ts';
import { rateTables } from '../rate-tables.ts';
import {
  agentTitle,
  methodStatement,
  provenanceTable,
  scopeStatement,
  usageStatement,
} from '../statements.ts';
import { charts, headline } from './headline.ts';
import { horizonCharts } from './horizon.ts';
import { drawBlock, row, sitePage, table } from './page.ts';
import { taskList } from './task-list.ts';

export interface Download {
  name: string;
  sha256: string;
}

export function indexPage(
  run: Run,
  paged: ReadonlySet<Trial>,
  downloads: readonly Download[],
  scripts: string[],
): string {
  const title = `Pruefstand results: ${agentTitle(run)}`;
  const files = downloads.map(({ name, sha256 }) =>
    row([html`<a href="files/${name}" download>${name}</a>`, html`<code>${sha256}</code>`]),
  );
  const body = html`<h1>${title}</h1>
    <nav aria-label="Sections"><a href="#rates">Rates</a> <a href="#all-tasks">Tasks</a> <a href="#method">Method</a> <a href="#downloads">Downloads</a></nav>
    ${headline(run)}
    <div class="scope">${scopeStatement(run).map(drawBlock)}</div>
    <div class="charts">${horizonCharts(run)}${charts(run)}</div>
    <section id="rates">${[horizonTables, rateTables, faultTables, usageStatement].flatMap((part) => part(run)).map(drawBlock)}</section>
    ${violationTable(run, MOST_ON_SCREEN).map(drawBlock)}
    ${[...hazardTable(run), ...twinTable(run), ...checkpointTable(run, MOST_ON_SCREEN)].map(drawBlock)}
    <section id="all-tasks"><h2>Tasks</h2>${taskList(run, paged)}</section>
    <section id="method">${[...methodStatement(), ...provenanceTable(run)].map(drawBlock)}</section>
    <section id="downloads"><h2>Downloads</h2>${table(['File', 'SHA-256'], files)}
    <p>These are copies of the run's own files. <code>pruefstand verify</code> checks them again.</p></section>`;
  return sitePage(title, '', body, scripts);
}
