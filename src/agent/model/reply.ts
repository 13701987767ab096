const TAG = '(?:think(?:ing)?|thought|reasoning|analysis|scratchpad)';
const REASONING_ENDS = new RegExp(`[<[◁]/${TAG}[>\\]▷]|<\\|channel\\|>final`, 'i');
const REASONING_BEGINS = new RegExp(`[<[◁]${TAG}[>\\]▷]|<\\|channel\\|>analysis`, 'i');

/** What follows the last reasoning. A chat template may leave out the opening tag, and a cut the closing one. */
function withoutReasoning(reply: string): string {
  return reply.split(REASONING_ENDS).at(-1)?.split(REASONING_BEGINS)[0] ?? '';
}

/** The first JSON object in a reply, which models like to wrap in thoughts, prose or a code fence. */
export function firstJsonObject(reply: string): Record<string, unknown> | undefined {
  const text = withoutReasoning(reply);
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
