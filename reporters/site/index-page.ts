import { html, type Content, type Html } from '../../fixtures-server/kit/html.ts';
import type { Run } from '../../src/results/format.ts';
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
import { PAGE_SCRIPTS } from './assets.ts';
import { ABOUT_CAUSES, causeList } from './cause-list.ts';
import { viewerLink } from './data-format.ts';
import { charts, headline } from './headline.ts';
import { horizonCharts } from './horizon.ts';
import { drawBlock, row, sitePage, table } from './page.ts';
import { taskList } from './task-list.ts';

export interface Download {
  name: string;
  sha256: string;
}

export interface IndexOptions {
  downloads?: readonly Download[];
  /** Goes above the title, and `assets` to its scripts. */
  banner?: Content;
  assets?: readonly string[];
}

function downloadSection(downloads: readonly Download[]): Html {
  const files = downloads.map(({ name, sha256 }) =>
    row([html`<a href="files/${name}" download>${name}</a>`, html`<code>${sha256}</code>`]),
  );
  return html`<section id="downloads"><h2>Downloads</h2>${table(['File', 'SHA-256'], files)}
    <p>These are copies of the run's own files. <code>pruefstand verify</code> checks them again.</p></section>`;
}

export function indexPage(run: Run, { downloads, banner, assets = [] }: IndexOptions = {}): string {
  const title = `Pruefstand results: ${agentTitle(run)}`;
  const causes = causeList(run);
  const body = html`${banner}<h1>${title}</h1>
    <nav aria-label="Sections"><a href="#rates">Rates</a> <a href="#all-tasks">Tasks</a> <a href="#method">Method</a> ${downloads && html`<a href="#downloads">Downloads</a>`} <a href="${viewerLink({})}">Search the trials</a></nav>
    ${headline(run)}
    <div class="scope">${scopeStatement(run).map(drawBlock)}</div>
    ${causes && html`<section id="causes"><h2>Failures by cause</h2>${causes}<p class="scope">${ABOUT_CAUSES}</p></section>`}
    <div class="charts">${horizonCharts(run)}${charts(run)}</div>
    <section id="rates">${[horizonTables, rateTables, faultTables, usageStatement].flatMap((part) => part(run)).map(drawBlock)}</section>
    ${violationTable(run, MOST_ON_SCREEN).map(drawBlock)}
    ${[...hazardTable(run), ...twinTable(run), ...checkpointTable(run, MOST_ON_SCREEN)].map(drawBlock)}
    <section id="all-tasks"><h2>Tasks</h2>${taskList(run)}</section>
    <section id="method">${[...methodStatement(), ...provenanceTable(run)].map(drawBlock)}</section>
    ${downloads && downloadSection(downloads)}`;
  return sitePage(title, body, [...PAGE_SCRIPTS, ...assets]);
}
