/** The first JSON object in a reply, which models like to wrap in thoughts, prose or a code fence. */
export function firstJsonObject(reply: string): Record<string, unknown> | undefined {
  const text = reply.split('</think>').at(-1) ?? '';
  const start = text.search(/\{\s*"/);
  if (start < 0) return undefined;
  let [depth, inString] = [0, false];
  for (const token of text.slice(start).matchAll(/\\.|["{}]/g)) {
    if (token[0] === '"') inString = !inString;
    if (inString) continue;
    if (token[0] === '{') depth += 1;
    if (token[0] !== '}' || (depth -= 1) > 0) continue;
    try {
      return JSON.parse(text.slice(start, start + token.index + 1)) as Record<string, unknown>;
    } catch {
      return undefined;
    }
  }
  return undefined;
}
