import { Stagehand } from '@browserbasehq/stagehand';
import { defineAgent, ProviderError } from 'pruefstand';

const { MODEL, OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey = 'none' } = process.env;
if (!MODEL) throw new Error('Set MODEL to the name of a model.');

export default defineAgent({
  name: 'stagehand',
  model: MODEL,
  async run({ goal, cdpUrl }) {
    const usage = { inputTokens: 0, outputTokens: 0 };
    let providerError: ProviderError | undefined;
    // Stagehand takes only the WebSocket address.
    const { webSocketDebuggerUrl } = await (await fetch(`${cdpUrl}/json/version`)).json();
    const stagehand = new Stagehand({
      env: 'LOCAL',
      localBrowserLaunchOptions: { cdpUrl: webSocketDebuggerUrl },
      disableAPI: true,
      disablePino: true, // Its late lines would follow the report, which must come last.
      model: {
        modelName: `openai/${MODEL}`,
        baseURL,
        apiKey,
        openaiEndpointFormat: 'chat',
        // Stagehand turns errors into text, and its own metrics leave out the last request.
        middleware: {
          async wrapGenerate({ doGenerate }) {
            providerError = undefined;
            const reply = await Promise.resolve(doGenerate()).catch((error) => {
              // A bad request, such as too long a prompt, is the agent's own failing.
              if (error.statusCode !== 400) providerError = new ProviderError(error.message);
              throw error;
            });
            usage.inputTokens += reply.usage.inputTokens ?? 0;
            usage.outputTokens += reply.usage.outputTokens ?? 0;
            return reply;
          },
        },
      },
    });
    await stagehand.init();
    const agent = stagehand.agent({ mode: 'dom' });
    const { success, message } = await agent.execute({ instruction: goal, maxSteps: 30 });
    if (providerError && !success) throw providerError;
    return { status: success ? 'done' : 'gave-up', message, usage };
  },
});
