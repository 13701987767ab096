import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { credentialsIn } from '../examples/sign-in-scripts.ts';
import { WIRES } from './wires.ts';

function textsIn(value) {
  if (typeof value === 'string') return [value];
  return Object.values(value ?? {}).flatMap(textsIn);
}

/** Codex gives its models one tool, which runs a script that calls the others. This one also says what it can reach. */
function callInScript(name, input) {
  const script = `
    const globals = ['fetch', 'process', 'require', 'Deno', 'WebSocket'].filter((name) => name in globalThis);
    text('In reach: ' + [...Object.keys(tools), ...globals].join());
    text((await tools.mcp__browser__${name}(${JSON.stringify(input)})).content[0].text);`;
  return { name: 'functions.exec', input: script };
}

/** Reads the credentials from the prompt, and the refs from the latest tool result. */
export function signsIn({ texts, tools }) {
  const { email, password } = credentialsIn(texts.join('\n'));
  const page = texts.findLast((text) => text.includes('- Page URL:'));
  const call = (name, input = {}) =>
    tools.includes('functions.exec')
      ? callInScript(name, input)
      : { name: tools.find((tool) => tool.endsWith(name)), input };
  const ref = (element) => new RegExp(`${element}.*?\\[ref=(\\w+)`).exec(page)[1];

  if (!page) return call('browser_snapshot');
  if (page.includes('Welcome back')) return { text: 'Signed in.' };
  if (!page.includes('textbox "Email"'))
    return call('browser_click', { target: ref('link "Sign in"') });
  if (page.includes(email)) return call('browser_click', { target: ref('button "Sign in"') });
  const fields = Object.entries({ Email: email, Password: password }).map(([name, value]) => ({
    type: 'textbox',
    target: ref(`textbox "${name}"`),
    value,
  }));
  return call('browser_fill_form', { fields });
}

/**
 * A model on loopback that speaks four vendors' APIs. `script` gives a reply, or `{ status, error }`.
 * It is also the CLI's proxy for every other host: it notes what was asked for, and passes nothing on.
 */
export async function standIn(script) {
  const seen = { requests: [], elsewhere: [], scriptErrors: [] };

  async function answer(request, response) {
    if (!request.url.startsWith('/')) seen.elsewhere.push(request.url);
    const wire = WIRES.find(({ path }) => path.test(request.url));
    if (!wire || request.method !== 'POST') return response.writeHead(404).end();
    const body = await json(request);
    const asked = { texts: textsIn(body), tools: wire.toolsIn(body) };
    seen.requests.push(asked);
    const { status, error, ...reply } = await script(asked);
    if (status) {
      response.writeHead(status, { 'content-type': 'application/json' });
      return response.end(JSON.stringify({ error }));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of wire.events(reply, body))
      response.write(
        `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
      );
    response.end();
  }

  const server = createServer((request, response) =>
    answer(request, response).catch((error) => {
      seen.scriptErrors.push(error);
      response.writeHead(400).end();
    }),
  ).on('connect', (request, socket) => {
    seen.elsewhere.push(request.url);
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, ...seen };
}
