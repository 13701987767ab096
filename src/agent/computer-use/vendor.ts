import type { z } from 'zod';
import type { Action } from '../../actions/action.ts';
import type { Viewport } from '../../actions/viewport.ts';
import type { Usage } from '../../results/report.ts';
import { readCompletion, type Failure } from '../model/completion.ts';
import type { Endpoint, ModelRequest } from '../model/endpoint.ts';

/** One call of the computer tool. */
export interface Call {
  actions(): Action[];
  /** What the vendor wants a person to confirm first. */
  warnings: string[];
  /** Why the model makes it, where the call itself says so. */
  intent?: string;
}

export interface ModelTurn {
  calls: Call[];
  text: string;
  refusal?: string;
  isCutOff?: boolean;
  /** The provider could not read the model's call, and the same request may be made again. */
  isGarbled?: boolean;
  usage?: Usage;
}

/** What came of a call, or what the browser shows at the start. */
export interface CallResult {
  /** A PNG in base64. */
  screenshot: string;
  url: string;
  problem?: string;
  /** What no screenshot shows, such as the tabs and a download's text. */
  notes: string;
}

export interface Setting {
  model: string;
  instructions: string;
  goal: string;
  viewport: Viewport;
}

/** One trial's exchange with a model, in its vendor's own protocol. */
export interface Conversation {
  /** The screenshot's pixels to one of the viewport's. */
  scale: number;
  /** `results` answer the last turn's calls, in order. The first request has the start page, and one that is made again has none. */
  request(results: CallResult[]): ModelRequest<ModelTurn>;
}

export interface Vendor {
  /** The variables that name its endpoint and its key. */
  variables: { baseURL: string; apiKey: string[] };
  defaultURL: string;
  begin(setting: Setting, endpoint: Endpoint): Conversation;
}

/** Reads a reply of this shape. Any other is a failure, and is blamed as the model agent's are. */
export function replyReader<Body>(
  schema: z.ZodType<Body>,
  toTurn: (body: Body) => ModelTurn,
): (status: number, text: string) => ModelTurn | Failure {
  return (status, text) => {
    let body: Body | undefined;
    try {
      body = status < 300 ? schema.parse(JSON.parse(text)) : undefined;
    } catch {
      // What it is instead is read below.
    }
    if (body) return toTurn(body);
    const other = readCompletion(status, text);
    if ('blame' in other) return other;
    if (other.refusal !== undefined) return { calls: [], text: '', refusal: other.refusal };
    return { blame: 'provider', status: 404, message: 'The endpoint speaks another protocol.' };
  };
}

export function inWords({ problem, notes }: CallResult): string {
  return [problem && `Error: ${problem}`, notes].filter(Boolean).join('\n');
}
