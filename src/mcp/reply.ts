import type { CallToolResult } from '@modelcontextprotocol/server';
import type { View } from '../actions/screen.ts';

export interface Reply {
  problem?: string;
  result?: string;
  view?: View;
  today?: string;
}

function section(title: string, ...lines: (string | false | undefined)[]): string[] {
  const given = lines.filter(Boolean);
  return given.length > 0 ? [[`### ${title}`, ...given].join('\n')] : [];
}

function sectionsOf(view: View, today?: string): string[] {
  const { url, title, tabs, dialog, fileChooser, downloads, snapshot } = view;
  const listed = tabs.map(
    (tab, at) => `- ${at}:${tab.active ? ' (current)' : ''} [${tab.title}](${tab.url})`,
  );
  return [
    ...section('Open tabs', ...(tabs.length > 1 || !(snapshot || view.screenshot) ? listed : [])),
    ...section(
      'Page',
      `- Page URL: ${url}`,
      `- Page Title: ${title}`,
      today && `- Today: ${today}`,
    ),
    ...section(
      'Modal state',
      dialog &&
        `- ["${dialog.type}" dialog with message ${JSON.stringify(dialog.message)}]: answer it with browser_handle_dialog`,
      fileChooser &&
        `- [File chooser]: answer it with browser_file_upload. The files are ${JSON.stringify(fileChooser.files)}`,
    ),
    ...downloads.flatMap(({ name, text = 'It is no text.' }) =>
      section(`Downloaded ${JSON.stringify(name)}`, text || 'It is empty.'),
    ),
    ...section('Snapshot', snapshot && `\`\`\`yaml\n${snapshot}\n\`\`\``),
  ];
}

/** Laid out as `@playwright/mcp` does it. */
export function toolResult({ problem, result, view, today }: Reply): CallToolResult {
  const sections = [
    ...section('Error', problem),
    ...section('Result', result),
    ...(view ? sectionsOf(view, today) : []),
  ];
  // A page's own text may hold half a character, which providers refuse.
  const content: CallToolResult['content'] = [
    { type: 'text', text: sections.join('\n').replace(/\p{Cs}/gu, '\ufffd') },
  ];
  const picture = view?.screenshot;
  if (picture) {
    const mimeType = picture.subarray(1, 4).toString() === 'PNG' ? 'image/png' : 'image/jpeg';
    content.push({ type: 'image', mimeType, data: picture.toString('base64') });
  }
  return { content, ...(problem !== undefined && { isError: true }) };
}
