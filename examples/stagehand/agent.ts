import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { localBrowser, Stagehand, type ClientLLM } from '@browserbasehq/stagehand';
import OpenAI from 'openai';
import { defineAgent, ProviderError } from 'pruefstand';
import WebSocket from 'ws';
import { z } from 'zod';

const { MODEL: model, OPENAI_API_KEY: apiKey = 'none' } = process.env;
if (!model) throw new Error('Set MODEL to the name of a model.');

// Stagehand asks for Node 22. Node 20 lacks only this.
if (!('WebSocket' in globalThis)) Object.assign(globalThis, { WebSocket });

const MAX_STEPS = 30;
const INSTRUCTIONS = `Do the task on the open page, one action at a time. While you are "working",
your message is the next action in words, such as: type "Ada" into the Name field.
Once you are "done" or "gave-up", it says how the task went.`;
const Step = z.object({ status: z.enum(['working', 'done', 'gave-up']), message: z.string() });

export default defineAgent({
  name: 'stagehand',
  model,
  // Stagehand loads an extension, which then connects to the browser's debugging port.
  browserArgs: [
    '--enable-unsafe-extension-debugging',
    `--remote-allow-origins=chrome-extension://${extensionId()}`,
  ],
  async run({ goal, today, page, cdpUrl, signal }) {
    const openai = new OpenAI({ apiKey });
    const usage = { inputTokens: 0, outputTokens: 0 };
    // Stagehand turns errors into text, so a failed request is kept here.
    let failure: unknown;

    const ask = async (system: string, prompt: string, schema: unknown): Promise<string> => {
      const request: OpenAI.ChatCompletionCreateParamsNonStreaming = {
        model,
        messages: [
          { role: 'system', content: system },
          { role: 'user', content: prompt },
        ],
        response_format: {
          type: 'json_schema',
          json_schema: { name: 'reply', schema: schema as Record<string, unknown> },
        },
      };
      const reply = await openai.chat.completions.create(request, { signal }).catch((error) => {
        // A bad request, such as too long a prompt, is the agent's own failing.
        failure = signal.aborted || error.status === 400 ? error : new ProviderError(error.message);
        throw failure;
      });
      // Some providers send their failure with the status 200.
      if ('error' in reply || !reply.choices?.length) {
        failure = new ProviderError(JSON.stringify(reply));
        throw failure;
      }
      usage.inputTokens += reply.usage?.prompt_tokens ?? 0;
      usage.outputTokens += reply.usage?.completion_tokens ?? 0;
      return reply.choices[0]?.message.content ?? '';
    };

    // The browser reaches no provider, so the extension's requests are made from this process.
    const generate: ClientLLM['generate'] = async ({ systemPrompt, messages, responseFormat }) => {
      const blocks = messages.flatMap(({ content }) => content);
      const prompt = blocks.map((block) => (block.type === 'text' ? block.text : '')).join('\n');
      const schema = responseFormat?.type === 'json_schema' ? responseFormat.schema : {};
      const text = await ask(systemPrompt ?? '', prompt, schema);
      return {
        role: 'assistant',
        content: { type: 'text', text },
        outputFormat: 'json_schema',
        structuredContent: JSON.parse(text),
      };
    };

    const browser = await localBrowser.connect({ cdpUrl });
    // Without the option `telemetry`, Stagehand exports no traces.
    const stagehand = await Stagehand.create({ browser, model: { generate } });
    // The extension's script enters only the pages that load after it.
    await page.reload();

    const history = [`Task: ${goal}`, ...(today ? [`Today is ${today}.`] : [])];
    for (let step = 0; step < MAX_STEPS; step++) {
      try {
        const snapshot = await (await browser.context.activePage())?.snapshot();
        const prompt = [...history, 'Page:', snapshot?.formattedTree].join('\n');
        const reply = await ask(INSTRUCTIONS, prompt, z.toJSONSchema(Step));
        const { status, message } = Step.parse(JSON.parse(reply));
        if (status !== 'working') return { status, message, usage };
        history.push(`Action: ${message}`);
        history.push(`Result: ${(await stagehand.act(message)).data.message}`);
      } catch (error) {
        history.push(`Failed: ${error}`);
      }
      if (failure) throw failure;
    }
    return { status: 'gave-up', message: history.at(-1), usage };
  },
});

/** On Linux and macOS, an unpacked extension is named by the hash of its path, in the letters a to p. */
function extensionId(): string {
  const folder = new URL('extension', import.meta.resolve('@browserbasehq/stagehand'));
  const hash = createHash('sha256').update(fileURLToPath(folder)).digest('hex').slice(0, 32);
  return hash.replace(/./g, (digit) => 'abcdefghijklmnop'.charAt(parseInt(digit, 16)));
}
