import { z } from 'zod';
import { fromGemini } from '../../actions/vendors/gemini.ts';
import { keepUsage } from '../read-report.ts';
import { replyReader, type CallResult, type Vendor } from './vendor.ts';

const PICTURES_KEPT = 3;
const BLOCKED = /SAFETY|BLOCKLIST|PROHIBITED|SPII/;

const figure = z.number().optional();
const safety = z.object({
  safety_decision: z.object({ decision: z.string(), explanation: z.string().optional() }),
});

// Loose, since a part must go back as it came, with its signature.
const callSchema = z.looseObject({
  id: z.string().optional(),
  name: z.string(),
  args: z.unknown().optional(),
});
const partSchema = z.looseObject({
  text: z.string().optional(),
  thought: z.boolean().optional(),
  functionCall: callSchema.optional(),
});

const replySchema = z
  .object({
    candidates: z
      .array(
        z.object({
          content: z.object({ parts: z.array(partSchema).optional() }).optional(),
          finishReason: z.string().optional(),
        }),
      )
      .default([]),
    promptFeedback: z.object({ blockReason: z.string().optional() }).optional(),
    usageMetadata: z
      .object({
        promptTokenCount: figure,
        candidatesTokenCount: figure,
        thoughtsTokenCount: figure,
      })
      .optional(),
  })
  .refine(({ candidates, promptFeedback }) => candidates.length > 0 || promptFeedback?.blockReason);

function warningsOf({ args }: z.infer<typeof callSchema>): string[] {
  const { decision, explanation } = safety.safeParse(args).data?.safety_decision ?? {};
  return decision ? [explanation ?? decision] : [];
}

function pictureOf({ screenshot: data }: CallResult): object {
  return { inlineData: { mimeType: 'image/png', data } };
}

export const gemini: Vendor = {
  variables: { baseURL: 'GOOGLE_GEMINI_BASE_URL', apiKey: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'] },
  defaultURL: 'https://generativelanguage.googleapis.com',
  begin({ model, instructions, goal, viewport }, { apiKey = '' }) {
    const contents: object[] = [];
    const responses: { parts?: object[] }[] = [];
    let calls: z.infer<typeof callSchema>[] = [];

    const read = replyReader(
      replySchema,
      ({ candidates: [candidate], promptFeedback, usageMetadata }) => {
        const { content: { parts = [] } = {}, finishReason = '' } = candidate ?? {};
        contents.push({ role: 'model', parts });
        calls = parts.flatMap(({ functionCall }) => functionCall ?? []);
        const blocked =
          promptFeedback?.blockReason ?? (BLOCKED.test(finishReason) ? finishReason : undefined);
        const {
          promptTokenCount,
          candidatesTokenCount = NaN,
          thoughtsTokenCount,
        } = usageMetadata ?? {};
        return {
          calls: calls.map((call) => ({
            actions: () => fromGemini(call.name, call.args, viewport),
            warnings: warningsOf(call),
          })),
          text: parts.map(({ text = '', thought }) => (thought ? '' : text)).join(''),
          refusal: blocked && `The provider blocked the reply: ${blocked}.`,
          isCutOff: ['MAX_TOKENS', 'MALFORMED_FUNCTION_CALL'].includes(finishReason),
          usage: keepUsage({
            inputTokens: promptTokenCount,
            outputTokens: candidatesTokenCount + (thoughtsTokenCount ?? 0),
            reasoningTokens: thoughtsTokenCount,
          }),
        };
      },
    );

    function responsePart(result: CallResult, at: number): object {
      const call = calls[at];
      const { url, problem: error, notes } = result;
      const safety_acknowledgement = call && warningsOf(call).length > 0 ? 'true' : undefined;
      const response = { url, error, notes: notes || undefined, safety_acknowledgement };
      const functionResponse = {
        id: call?.id,
        name: call?.name,
        response,
        parts: [pictureOf(result)],
      };
      responses.push(functionResponse);
      for (const old of responses.splice(0, responses.length - PICTURES_KEPT)) delete old.parts;
      return { functionResponse };
    }

    return {
      scale: 1,
      request(results) {
        const parts =
          contents.length === 0
            ? [{ text: goal }, ...results.map(pictureOf)]
            : results.map(responsePart);
        contents.push({ role: 'user', parts });
        return {
          path: `/v1beta/models/${encodeURIComponent(model.replace(/^models\//, ''))}:generateContent`,
          headers: { 'x-goog-api-key': apiKey },
          body: {
            systemInstruction: { parts: [{ text: instructions }] },
            contents,
            tools: [{ computerUse: { environment: 'ENVIRONMENT_BROWSER' } }],
          },
          read,
        };
      },
    };
  },
};
