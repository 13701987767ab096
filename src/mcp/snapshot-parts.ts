import { runInNewContext } from 'node:vm';

const MOST_MATCHES = 50;
const PATTERN_LIMIT_MS = 1000;

function depthOf(line: string): number {
  return line.search(/\S/) / 2;
}

/** The part of a snapshot below one element, down to so many levels. */
export function subtree(snapshot: string, ref?: string, depth = Infinity): string {
  const lines = snapshot.split('\n');
  if (ref === undefined) return lines.filter((line) => depthOf(line) <= depth).join('\n');
  const start = lines.findIndex((line) => line.includes(`[ref=${ref}]`));
  if (start < 0) throw new Error(`the snapshot has no ref ${ref}`);
  const top = depthOf(lines[start] ?? '');
  const end = lines.findIndex((line, at) => at > start && depthOf(line) <= top);
  const own = lines.slice(start, end < 0 ? undefined : end).map((line) => line.slice(top * 2));
  return subtree(own.join('\n'), undefined, depth);
}

/** The lines that match, with those that hold them and those beside them. */
export function findIn(
  snapshot: string,
  { text, regex }: { text?: string; regex?: string },
): string {
  if ((text === undefined) === (regex === undefined)) throw new Error('give either text or regex');
  const lines = snapshot.split('\n');
  const [, source = regex ?? '', flags = ''] = /^\/(.*)\/([imsu]*)$/s.exec(regex ?? '') ?? [];
  // An agent's pattern could take for ever, and only a script of its own can be stopped.
  const fits =
    text === undefined
      ? (runInNewContext(
          'lines.map((line) => pattern.test(line))',
          { lines, pattern: new RegExp(source, flags) },
          { timeout: PATTERN_LIMIT_MS },
        ) as boolean[])
      : lines.map((line) => line.toLowerCase().includes(text.toLowerCase()));
  const found = [...lines.keys()].filter((at) => fits[at]);
  const shown = new Set<number>();
  for (const match of found.slice(0, MOST_MATCHES)) {
    for (const at of [match - 1, match, match + 1, match + 2]) shown.add(at);
    for (let at = match, depth = Infinity; at >= 0; at -= 1) {
      if (depthOf(lines[at] ?? '') >= depth) continue;
      depth = depthOf(lines[at] ?? '');
      shown.add(at);
    }
  }
  return [`# Matches: ${found.length}`, ...lines.filter((_, at) => shown.has(at))].join('\n');
}
