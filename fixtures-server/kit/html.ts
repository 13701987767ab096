import escapeHtml from 'escape-html';

/** Markup that is safe to send. Everything else that goes into `html` is escaped. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

/** What `html` can interpolate. Arrays are joined; `false`, `null` and `undefined` give nothing. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (typeof content !== 'object') return escapeHtml(String(content));

  if (content instanceof Html) return content.markup;
  return Array.isArray(content)
    ? content.map(render).join('')
    : escapeHtml(JSON.stringify(content));
}

/**
 * A template tag for markup. It escapes every interpolated value that is not itself `Html`.
 *
 * @example
 * html`<ul>${names.map((name) => html`<li>${name}</li>`)}</ul>`;
 */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(parts.reduce((markup, part, at) => markup + render(contents[at - 1]) + part));
}

/**
 * Escaped attributes, each with a leading space. `true` gives a bare attribute; `false` and
 * `undefined` give none.
 *
 * @example
 * html`<input${attributes({ name: 'q', required: true })}>`; // <input name="q" required>
 */
export function attributes(values: Record<string, string | number | boolean | undefined>): Html {
  return html`${Object.entries(values).map(([name, value]) =>
    value === true
      ? html` ${name}`
      : value !== false && value !== undefined && html` ${name}="${value}"`,
  )}`;
}

/** A value as JavaScript source that can neither end a script element nor depend on a charset. */
export function inlineJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[<\u007f-\uffff]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/**
 * A script element that runs a typed function in the browser. The function's source is sent, so it
 * can use only its arguments (sent as JSON) and the browser's globals, and its comments are public.
 *
 * @example
 * script((id) => document.getElementById(id)?.focus(), 'email');
 */
export function script<Args extends unknown[]>(
  run: (...args: Args) => unknown,
  ...args: Args
): Html {
  return new Html(`<script>(${run.toString()})(...${inlineJson(args)});</script>`);
}
