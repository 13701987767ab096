import { minify_sync as minify } from 'terser';

const INLINE_SCRIPT = /(<script(?: type="module")?>)([^]*?)(?=<\/script>)/g;

/** Values that a site draws afresh for each trial, by the placeholder that stands for them. */
export const NONCES = {
  '{uuid}': /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/g,
  '{session}': /(?<=jsessionid=)[\dA-F]{32}/g,
  '{hex}': /(?<!jsessionid=)\b[\dA-F]{32}\b/g,
};

export function withoutNonces(text: string): string {
  return Object.entries(NONCES).reduce(
    (left, [placeholder, pattern]) => left.replace(pattern, placeholder),
    text,
  );
}

const minified = new Map<string, string>();

/** Names variables in the order in which they appear, whatever letters the source uses. */
const nthName = { get: (n: number): string => `v${n}` };

function minifyScript(source: string): string {
  const mangle = { toplevel: true, nth_identifier: nthName };
  const code = minified.get(source) ?? minify(source, { compress: false, mangle }).code ?? '';
  minified.set(source, code);
  return code;
}

/** A reply's text without comments, layout and the names of its scripts' variables. */
export function withoutSourceStyle(text: string, contentType: string): string {
  if (contentType.includes('javascript')) return minifyScript(text);
  if (contentType.includes('css'))
    return text
      .replace(/\/\*[^]*?\*\//g, '')
      .replace(/\s+/g, ' ')
      .trim();
  if (!contentType.includes('html')) return text;
  return text
    .replace(INLINE_SCRIPT, (_all, tag: string, source: string) => tag + minifyScript(source))
    .replace(/<!--[^]*?-->/g, '')
    .replace(/\s+/g, ' ');
}
