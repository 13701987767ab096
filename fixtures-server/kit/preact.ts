import { Html, html, inlineJson } from './html.ts';
import { packageFile } from './pages.ts';

/** For `serveFiles`. */
export const PREACT_FILES = {
  '/assets/preact.js': packageFile('preact/dist/preact.umd.js'),
  '/assets/hooks.js': packageFile('preact/hooks/dist/hooks.umd.js'),
};

const NAMES =
  'const { h, render, hydrate, Fragment } = preact;' +
  'const { useState, useEffect, useLayoutEffect, useRef, useMemo } = preactHooks;';

/**
 * Scripts that start a Preact app. The source of `main` and of each of `parts` is sent, so they can
 * use each other by name, the names above as imported from Preact, and nothing else.
 */
export function preactApp<Props>(
  main: (props: Props) => unknown,
  props: Props,
  parts: Record<string, (...args: never[]) => unknown> = {},
): Html {
  const declarations = Object.entries(parts).map(
    ([name, part]) => `const ${name} = ${part.toString()};`,
  );
  const source = `{${NAMES}${declarations.join('\n')}(${main.toString()})(${inlineJson(props)});}`;
  const libraries = Object.keys(PREACT_FILES).map((url) => html`<script src="${url}"></script>`);
  return html`${libraries}<script>${new Html(source)}</script>`;
}
