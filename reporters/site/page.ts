import { html, type Content, type Html } from '../../fixtures-server/kit/html.ts';
import { withoutControls } from '../../src/util/plain-text.ts';
import type { Block } from '../blocks.ts';
import { badgeOf } from '../labels.ts';

/** `assets` are the names of its scripts, and of styles besides the site's own. */
export function sitePage(title: string, body: Content, assets: readonly string[] = []): string {
  return withoutControls(
    html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:,">
${['site.css', ...assets].map((name) => (name.endsWith('.css') ? html`<link rel="stylesheet" href="assets/${name}">` : html`<script defer src="assets/${name}"></script>`))}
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

export function badge(trial: Parameters<typeof badgeOf>[0], count?: number): Html {
  const { style, text } = badgeOf(trial);
  return html`<span class="outcome ${style}">${count && `${count} `}${text}</span>`;
}
