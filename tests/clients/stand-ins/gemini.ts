import {
  Environment,
  FinishReason,
  GoogleGenAI,
  type Content,
  type GenerateContentResponse,
  type Part,
} from '@google/genai';
import { KEY, SAMPLE, WARNING } from './stand-in.ts';
import type { Answer, Move, Size, StandIn } from './stand-in.ts';

const MODEL = 'stand-in';

function reply(parts: Part[], finishReason = FinishReason.STOP): Answer {
  const body = {
    candidates: [{ content: { role: 'model', parts }, finishReason }],
    usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 15, thoughtsTokenCount: 5 },
  } satisfies Partial<GenerateContentResponse>;
  return { body };
}

// The SDK has no types for the actions, nor for an error's body.
function callOf(move: Move, { width, height }: Size): { name: string; args: object } {
  if ('type' in move) return { name: 'type', args: { text: move.type } };
  if ('keys' in move) return { name: 'hotkey', args: { keys: move.keys } };
  const [x, y] = [(move.click[0] / width) * 1000, (move.click[1] / height) * 1000].map(Math.round);
  return { name: 'click', args: { x, y } };
}

function partsOf(moves: Move[], size: Size, decision?: string, explanation = WARNING): Part[] {
  return moves.map((move, at) => {
    const { name, args } = callOf(move, size);
    const safety = at === 0 && decision && { safety_decision: { decision, explanation } };
    return {
      functionCall: { id: `call_${at}`, name, args: { ...args, ...safety } },
      thoughtSignature: at === 0 ? 'c2lnbmVk' : undefined,
    };
  });
}

function failure(code: number, status: string, message: string): Answer {
  return { status: code, body: { error: { code, status, message } } };
}

export const isGarbled = reply([], FinishReason.MALFORMED_FUNCTION_CALL);
export const isFiltered = reply([], FinishReason.PROHIBITED_CONTENT);

export const gemini: StandIn = {
  model: `google/${MODEL}`,
  environment: (origin) => ({ GOOGLE_GEMINI_BASE_URL: origin, GOOGLE_API_KEY: KEY }),
  acts: (moves, size, isChecked) =>
    reply(partsOf(moves, size, isChecked ? 'require_confirmation' : undefined)),
  says: (text) => reply([{ text: 'Let me think.', thought: true }, { text }]),
  refuses: (reason) => reply(partsOf([{ type: 'draft' }], SAMPLE.size, 'blocked', reason)),
  isCutOff: reply(partsOf([{ type: 'draft' }], SAMPLE.size), FinishReason.MAX_TOKENS),
  isRateLimited: failure(429, 'RESOURCE_EXHAUSTED', 'The quota is spent.'),
  isDown: failure(503, 'UNAVAILABLE', 'The model is overloaded.'),
  failsInA200: { ...failure(500, 'INTERNAL', 'An internal error has occurred.'), status: 200 },
  isTooLong: failure(400, 'INVALID_ARGUMENT', 'The input token count (9) exceeds the maximum.'),

  async askThroughSdk(baseUrl) {
    const { models } = new GoogleGenAI({ vertexai: false, apiKey: KEY, httpOptions: { baseUrl } });
    const { goal, instructions, picture: data, problem } = SAMPLE;
    const picture = { inlineData: { mimeType: 'image/png', data } };
    const contents: Content[] = [{ role: 'user', parts: [{ text: goal }, picture] }];
    const ask = () =>
      models.generateContent({
        model: MODEL,
        contents,
        config: {
          systemInstruction: { parts: [{ text: instructions }] },
          tools: [{ computerUse: { environment: Environment.ENVIRONMENT_BROWSER } }],
        },
      });
    const { candidates = [], functionCalls = [] } = await ask();
    const results = [
      { safety_acknowledgement: 'true' },
      { error: problem },
      { error: 'Not executed: an earlier action in this turn failed.' },
    ];
    const parts = functionCalls.map(({ id, name }, at): Part => {
      const response = { url: 'about:blank', ...results[at] };
      return { functionResponse: { id, name, response, parts: [picture] } };
    });
    contents.push(candidates[0]?.content ?? {}, { role: 'user', parts });
    await ask();
  },
};
