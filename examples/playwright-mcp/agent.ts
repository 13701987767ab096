import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import OpenAI from 'openai';
import { defineAgent, ProviderError } from 'pruefstand';

const { MODEL: model, OPENAI_API_KEY: apiKey = 'none' } = process.env;
if (!model) throw new Error('Set MODEL to the name of a model.');

const SERVER = fileURLToPath(new URL('cli.js', import.meta.resolve('@playwright/mcp')));
const INSTRUCTIONS =
  'The site is already open. Take a snapshot, do the task, then say how it went.';
const MAX_STEPS = 30;

export default defineAgent({
  name: 'playwright-mcp',
  model,
  async run({ goal, today, files, cdpUrl, artifactsDir, signal }) {
    const mcp = new Client({ name: 'pruefstand-example', version: '1.0.0' });
    const args = [SERVER, '--cdp-endpoint', cdpUrl];
    // The files to upload lie outside the server's folder.
    if (files.length > 0) args.push('--allow-unrestricted-file-access');
    await mcp.connect(
      new StdioClientTransport({ command: process.execPath, args, cwd: artifactsDir }),
    );
    const tools = (await mcp.listTools()).tools.map(({ name, description, inputSchema }) => ({
      type: 'function' as const,
      function: { name, description, parameters: inputSchema },
    }));

    const openai = new OpenAI({ apiKey });
    const usage = { inputTokens: 0, outputTokens: 0 };
    const day = today ? [`Today is ${today}.`] : [];
    const messages: OpenAI.ChatCompletionMessageParam[] = [
      { role: 'system', content: INSTRUCTIONS },
      { role: 'user', content: [goal, ...day, ...files.map((file) => `File: ${file}`)].join('\n') },
    ];
    for (let step = 0; step < MAX_STEPS; step++) {
      const completion = await openai.chat.completions
        .create({ model, messages, tools }, { signal })
        .catch((error) => {
          // A bad request, such as too long a prompt, is the agent's own failing.
          throw signal.aborted || error.status === 400 ? error : new ProviderError(error.message);
        });
      // Some providers send their failure with the status 200.
      if ('error' in completion || !completion.choices?.length)
        throw new ProviderError(JSON.stringify(completion));
      usage.inputTokens += completion.usage?.prompt_tokens ?? 0;
      usage.outputTokens += completion.usage?.completion_tokens ?? 0;
      const reply = completion.choices[0]?.message;
      if (!reply?.tool_calls?.length)
        return { status: 'done', message: reply?.content ?? '', usage };

      messages.push(reply);
      for (const call of reply.tool_calls.filter((call) => call.type === 'function')) {
        const content = await callTool(mcp, call.function).catch(String);
        messages.push({ role: 'tool', tool_call_id: call.id, content });
      }
    }
    return { status: 'gave-up', message: 'Out of steps.', usage };
  },
});

async function callTool(mcp: Client, call: { name: string; arguments: string }): Promise<string> {
  const result = await mcp.callTool({ name: call.name, arguments: JSON.parse(call.arguments) });
  return (result.content as { text?: string }[]).map(({ text }) => text ?? '').join('\n');
}
