import { z } from 'zod';
import type { Usage } from '../../results/report.ts';
import { cut } from '../../util/plain-text.ts';
import { keepUsage } from '../read-report.ts';

// Every reply of a chat completions endpoint is read here. Providers differ in each part of one, so
// a part of an unknown shape counts as left out.

function optional<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

const words = optional(z.string());
const figure = optional(z.number());
const code = optional(z.union([z.string(), z.number()]));

const errorSchema = z.union([
  z
    .string()
    .min(1)
    .transform((message) => ({ message, code: undefined, type: undefined })),
  z.object({ message: words, code, type: words }),
]);

const partSchema = z.object({
  type: words,
  text: words,
  refusal: words,
  thought: z.unknown().optional(),
});

const choiceSchema = z.object({
  finish_reason: words,
  error: optional(errorSchema),
  message: optional(
    z.object({
      content: optional(z.union([z.string(), z.array(optional(partSchema))])),
      refusal: words,
      reasoning_content: words,
      reasoning: words,
    }),
  ),
});

const bodySchema = z.object({
  error: optional(errorSchema),
  choices: optional(z.array(optional(choiceSchema))),
  usage: optional(
    z.object({
      prompt_tokens: figure,
      completion_tokens: figure,
      completion_tokens_details: optional(z.object({ reasoning_tokens: figure })),
      cost: figure,
    }),
  ),
  // Some servers put the error's own fields at the top.
  message: words,
  detail: words,
  code,
  type: words,
});

export interface Completion {
  text: string;
  reasoning?: string;
  /** Set where the model, or the provider's filter, declined to answer. */
  refusal?: string;
  isCutOff: boolean;
  usage?: Usage;
}

export interface Failure {
  blame: 'agent' | 'provider';
  /** The HTTP status, or the one that an error inside a 200 stands for. */
  status: number;
  message: string;
}

const LONGEST_ERROR = 2000;
const BAD_GATEWAY = 502;
const CUT_OFF = /^(?:length|max_tokens|model_length)$/i;
const FILTERED = /content_filter|content_policy/i;
const LIMIT_CODES = /rate_limit|quota|overloaded/i;
const TOO_LONG_CODES = /context_length|context_size|context_window|request_too_large|max_length/i;
const TOO_LONG_WORDS =
  /context[ _](?:length|size|window|limit)|too (?:long|large)|too many (?:input )?tokens|token count.* exceeds|maximum.* (?:length|tokens)|reduce the length/i;

/** A prompt that the model cannot hold is the agent's failing. By code, then status, and wording last. */
function blameFor(status: number, codes: string, message: string): Failure['blame'] {
  if (status === 429 || LIMIT_CODES.test(codes)) return 'provider';
  if (status === 413 || TOO_LONG_CODES.test(codes)) return 'agent';
  return [400, 422].includes(status) && TOO_LONG_WORDS.test(message) ? 'agent' : 'provider';
}

function parseBody(text: string): z.infer<typeof bodySchema> | undefined {
  try {
    // Gemini wraps its error in an array.
    return bodySchema.safeParse([JSON.parse(text)].flat()[0]).data;
  } catch {
    return undefined;
  }
}

function usageIn({ usage }: z.infer<typeof bodySchema>): Usage | undefined {
  return keepUsage({
    inputTokens: usage?.prompt_tokens,
    outputTokens: usage?.completion_tokens,
    reasoningTokens: usage?.completion_tokens_details?.reasoning_tokens,
    costUsd: usage?.cost,
  });
}

/** What an endpoint's reply says: the model's answer, or a failure and whose it is. */
export function readCompletion(httpStatus: number, text: string): Completion | Failure {
  const body = parseBody(text);
  const choice = body?.choices?.[0];
  const error = body?.error ?? choice?.error;
  const reason = choice?.finish_reason ?? '';
  const isOk = httpStatus < 300;

  if (body && choice && isOk && !error && reason !== 'error' && (choice.message ?? reason)) {
    const { content = [], refusal, reasoning_content, reasoning } = choice.message ?? {};
    const parts = typeof content === 'string' ? [{ text: content }] : content;
    const said = parts.filter((part): part is z.infer<typeof partSchema> => part !== undefined);
    return {
      text: said
        .filter(({ type = 'text', thought }) => /^(?:output_)?text$/.test(type) && !thought)
        .map((part) => part.text ?? '')
        .join(''),
      reasoning: reasoning_content || reasoning || undefined,
      refusal:
        refusal ||
        said.find((part) => part.refusal)?.refusal ||
        (FILTERED.test(reason) ? "The provider's content filter stopped the reply." : undefined),
      isCutOff: CUT_OFF.test(reason),
      usage: usageIn(body),
    };
  }

  const { code, type } = error ?? body ?? {};
  const codes = `${code} ${type}`;
  const unread = isOk ? `The reply holds no answer of a model: ${text}` : text;
  const message = cut(error?.message ?? body?.message ?? body?.detail ?? unread, 0, LONGEST_ERROR);
  const inner = Number(code) >= 400 && Number(code) < 600 ? Number(code) : BAD_GATEWAY;
  const status = isOk ? inner : httpStatus;
  if (status === 400 && FILTERED.test(codes))
    return { text: '', refusal: message, isCutOff: false };
  return { blame: blameFor(status, codes, message), status, message: `${httpStatus} ${message}` };
}
