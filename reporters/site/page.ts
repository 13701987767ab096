import { html, type Content, type Html } from '../../fixtures-server/kit/html.ts';
import { withoutControls } from '../../src/util/plain-text.ts';
import type { Block } from '../blocks.ts';

/** `root` leads from the page to the site's own folder. */
export function sitePage(
  title: string,
  root: string,
  body: Content,
  scripts: string[] = [],
): string {
  return withoutControls(
    html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${root}assets/site.css">
${scripts.map((name) => html`<script defer src="${root}assets/${name}"></script>`)}
</head>
<body><main>${body}</main></body>
</html>
`.markup,
  );
}

/** On a narrow screen it scrolls by itself, also by keyboard, and the page does not. */
export function table(head: readonly string[], rows: Content, id?: string): Html {
  return html`<div class="scroll" tabindex="0" role="group" aria-label="Table by ${head[0]}">
<table${id && html` id="${id}"`}><thead><tr>${head.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

export function row(cells: readonly Content[]): Html {
  return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
}

export function drawBlock(block: Block): Html {
  switch (block.type) {
    case 'heading':
      return html`<h2>${block.text}</h2>\n`;
    case 'paragraph':
      return html`<p>${block.text}</p>\n`;
    case 'verbatim':
      return html`<pre>${block.text}</pre>\n`;
    case 'table':
      return table(block.head, block.rows.map(row));
  }
}

export function badge(outcome: string, count?: number): Html {
  return html`<span class="outcome ${outcome}">${count && `${count} `}${outcome}</span>`;
}
