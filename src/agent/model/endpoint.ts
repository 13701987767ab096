import type OpenAI from 'openai';
import { messageOf } from '../../util/errors.ts';
import { unlessAborted } from '../../util/unless-aborted.ts';
import { ProviderError } from '../provider-error.ts';
import { readCompletion, type Completion, type Failure } from './completion.ts';

export interface Endpoint {
  baseURL?: string;
  apiKey?: string;
  /** Where the user sets the key, for a message. */
  keyVariable?: string;
}

const MOST_RETRIES = 4;

/** What the client is told of a reply that we have read, so that it retries by its own rules. */
function standInFor(failure: Failure | undefined, { headers }: Response): Response {
  const kept = new Headers([...headers].filter(([name]) => name.includes('retry')));
  if (failure?.blame === 'agent') kept.set('x-should-retry', 'false');
  return Response.json(
    {},
    { status: failure ? Math.max(failure.status, 400) : 200, headers: kept },
  );
}

export interface ModelRequest<Reply> {
  path: string;
  body: object;
  /** For another vendor's API, in place of OpenAI's own. */
  headers?: Record<string, string>;
  read(status: number, text: string): Reply | Failure;
}

export function complete(
  endpoint: Endpoint,
  body: OpenAI.ChatCompletionCreateParamsNonStreaming,
  signal: AbortSignal,
): Promise<Completion> {
  return askModel(endpoint, { path: '/chat/completions', body, read: readCompletion }, signal);
}

/** Asks for one reply. It throws a `ProviderError` unless the failure is the agent's own. */
export async function askModel<Reply extends object>(
  { baseURL, apiKey, keyVariable }: Endpoint,
  request: ModelRequest<Reply>,
  signal: AbortSignal,
): Promise<Reply> {
  const { path, body, headers } = request;
  let completion: Reply | undefined;
  let failure: Failure | undefined;

  const readingFetch: typeof fetch = async (url, init) => {
    try {
      const response = await fetch(
        url,
        headers ? { ...init, headers: { 'content-type': 'application/json', ...headers } } : init,
      );
      const read = request.read(response.status, await response.text());
      [completion, failure] = 'blame' in read ? [undefined, read] : [read, undefined];
      return standInFor(failure, response);
    } catch (error) {
      const message = `The connection failed: ${messageOf((error as Error).cause ?? error)}`;
      if (!signal.aborted) failure = { blame: 'provider', status: 0, message };
      throw error;
    }
  };

  const { default: Client } = await import('openai');
  const client = new Client({
    baseURL: baseURL || undefined,
    apiKey: apiKey || 'none',
    maxRetries: MOST_RETRIES,
    fetch: readingFetch,
  });
  try {
    // The client does not wake from its wait between retries when the time is up.
    // It also leaves its listeners on the signal, so it gets one of its own.
    const asking = client.post(path, { body, signal: AbortSignal.any([signal]) });
    await unlessAborted(asking, signal);
    return completion as Reply;
  } catch (error) {
    // A model that is merely slow has used up the agent's time.
    if (signal.aborted && !failure) throw error;
    const said = failure?.message ?? messageOf(error);
    const reason = apiKey ? said.replaceAll(apiKey, '[redacted]') : said;
    // No cause, since that could hold the key.
    if (failure?.blame === 'agent') throw new Error(reason); // eslint-disable-line preserve-caught-error
    if (failure?.status === 401)
      throw new ProviderError(
        `${reason}\n${new URL(client.baseURL).host} wants ${apiKey ? 'another key' : 'a key'}${keyVariable ? ` in ${keyVariable}` : ''}.`,
      );
    throw new ProviderError(
      signal.aborted ? `The time ran out while the provider was failing: ${reason}` : reason,
    );
  }
}
