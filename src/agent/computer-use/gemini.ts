import { z } from 'zod';
import { fromGemini } from '../../actions/vendors/gemini.ts';
import { keepUsage } from '../read-report.ts';
import { replyReader, type CallResult, type Vendor } from './vendor.ts';

/** Only so many of the latest turns keep their screenshots. */
const TURNS_PICTURED = 3;
const BLOCKED = /SAFETY|BLOCKLIST|PROHIBITED|SPII/;

const figure = z.number().optional();
const intended = z.object({ intent: z.string() });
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

/** The reason for the call's safety decision, if that is of this kind. */
function decided(kind: RegExp, { args }: z.infer<typeof callSchema>): string[] {
  const { decision = '', explanation } = safety.safeParse(args).data?.safety_decision ?? {};
  return kind.test(decision) ? [explanation ?? decision] : [];
}

function warningsOf(call: z.infer<typeof callSchema>): string[] {
  return decided(/confirm/i, call);
}

function pictureOf({ screenshot: data }: CallResult): object {
  return { inlineData: { mimeType: 'image/png', data } };
}

export const gemini: Vendor = {
  variables: { baseURL: 'GOOGLE_GEMINI_BASE_URL', apiKey: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'] },
  defaultURL: 'https://generativelanguage.googleapis.com',
  begin({ model, instructions, goal, viewport }, { apiKey = '' }) {
    const contents: object[] = [];
    const pictured: { parts?: object[] }[][] = [];
    let calls: z.infer<typeof callSchema>[] = [];

    const read = replyReader(
      replySchema,
      ({ candidates: [candidate], promptFeedback, usageMetadata }) => {
        const { content: { parts = [] } = {}, finishReason = 'STOP' } = candidate ?? {};
        const isGarbled = finishReason === 'MALFORMED_FUNCTION_CALL';
        if (!isGarbled) contents.push({ role: 'model', parts });
        calls = parts.flatMap(({ functionCall }) => functionCall ?? []);
        const blocked =
          promptFeedback?.blockReason ??
          calls.flatMap((call) => decided(/block/i, call))[0] ??
          (BLOCKED.test(finishReason) ? finishReason : undefined);
        const {
          promptTokenCount,
          candidatesTokenCount = NaN,
          thoughtsTokenCount,
        } = usageMetadata ?? {};
        return {
          calls: calls.map((call) => ({
            actions: () => fromGemini(call.name, call.args, viewport),
            warnings: warningsOf(call),
            intent: intended.safeParse(call.args).data?.intent,
          })),
          text: parts.map(({ text = '', thought }) => (thought ? '' : text)).join(''),
          refusal: blocked && `The provider blocked the reply: ${blocked}`,
          isCutOff: finishReason !== 'STOP',
          isGarbled,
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
      pictured.at(-1)?.push(functionResponse);
      return { functionResponse };
    }

    return {
      scale: 1,
      request(results) {
        if (contents.length === 0) {
          contents.push({ role: 'user', parts: [{ text: goal }, ...results.map(pictureOf)] });
        } else if (results.length > 0) {
          if (pictured.push([]) > TURNS_PICTURED)
            for (const old of pictured.shift() ?? []) delete old.parts;
          contents.push({ role: 'user', parts: results.map(responsePart) });
        }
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
