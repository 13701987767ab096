import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Ending } from '../../trial/verdict.ts';
import { describeIssues, detailOf, PruefstandError } from '../../util/errors.ts';
import { inTurn } from '../../util/in-turn.ts';
import { Env, type StepResult } from '../env.ts';
import type { Episodes } from '../episodes.ts';

const messageSchema = z.object({ type: z.string(), data: z.unknown().optional() });
const resetSchema = z.looseObject({ episode_id: z.string().nullish() });

type Code =
  | 'INVALID_JSON'
  | 'UNKNOWN_TYPE'
  | 'VALIDATION_ERROR'
  | 'EXECUTION_ERROR'
  | 'CAPACITY_REACHED'
  | 'SESSION_ERROR';

/** Any other error is ours, and not the client's. */
const CODES: Partial<Record<PruefstandError['code'], Code>> = {
  BAD_OPTION: 'VALIDATION_ERROR',
  BAD_STEP: 'SESSION_ERROR',
};

const CLOSED_WITHOUT_A_WORD = 1006;

export function errorFrame(code: Code, message: string): string {
  return JSON.stringify({ type: 'error', data: { code, message } });
}

/** OpenEnv's result has no field for a truncation, so that goes into its metadata. */
function resultFrame({ observation, reward, done, truncated, info }: StepResult): string {
  const screenshot = observation.screenshot?.toString('base64');
  const data = {
    observation: { ...observation, screenshot },
    reward,
    done,
    metadata: { ...info, truncated },
  };
  // A page's own text may hold half a character, which Python could not encode again.
  return JSON.stringify({ type: 'observation', data }).replace(
    /(?<!\\)((?:\\\\)*)\\ud[89a-f][\da-f]{2}/g,
    '$1\ufffd',
  );
}

/** OpenEnv's actions may carry a field of this name, which is none of ours. */
function withoutMetadata(action: unknown): object {
  if (typeof action !== 'object' || action === null || Array.isArray(action))
    return [action].flat();
  return Object.fromEntries(Object.entries(action).filter(([name]) => name !== 'metadata'));
}

function refusal(error: unknown): string {
  if (error instanceof SyntaxError) return errorFrame('INVALID_JSON', error.message);
  if (error instanceof z.ZodError) return errorFrame('VALIDATION_ERROR', describeIssues(error));
  const code = error instanceof PruefstandError ? CODES[error.code] : undefined;
  return errorFrame(code ?? 'EXECUTION_ERROR', detailOf(error));
}

function endingFor(closeCode: number, stopping: AbortSignal): Ending {
  if (stopping.aborted)
    return { how: 'error', reason: 'The server was stopped during the episode.' };
  return closeCode === CLOSED_WITHOUT_A_WORD
    ? { how: 'crashed', reason: 'The client went away during the episode.' }
    : { how: 'finished' };
}

/** One socket is one env. Each frame gets one reply, in order. Resolves once its last episode is stored. */
export function serveConnection(
  socket: WebSocket,
  episodes: Episodes,
  stopping: AbortSignal,
): Promise<void> {
  const env = new Env(episodes);
  const state = { episode_id: null as string | null, step_count: 0 };
  const enqueue = inTurn();
  const { idleTimeout } = episodes.settings;
  let unanswered = 0;
  const expiry = setTimeout(() => {
    // A client that waits for us is not idle.
    if (unanswered > 0) return;
    void env
      .abandon({ how: 'timeout', reason: `The agent did nothing for ${idleTimeout} s.` })
      .catch(() => undefined);
    socket.close(1000, `The session expired after ${idleTimeout} s without a message.`);
  }, idleTimeout * 1000);

  async function answer(text: string): Promise<string | undefined> {
    const { type, data } = messageSchema.parse(JSON.parse(text));
    switch (type) {
      case 'reset': {
        const { episode_id, ...options } = resetSchema.parse(data ?? {});
        const result = await env.reset(options);
        Object.assign(state, { episode_id: episode_id ?? randomUUID(), step_count: 0 });
        return resultFrame(result);
      }
      case 'step': {
        const result = await env.step(withoutMetadata(data));
        state.step_count += 1;
        return resultFrame(result);
      }
      case 'state':
        return JSON.stringify({ type: 'state', data: state });
      case 'close':
        await env.close().finally(() => socket.close());
        return undefined;
      default:
        return errorFrame('UNKNOWN_TYPE', 'A message is of the type reset, step, state or close.');
    }
  }

  socket.on('message', (frame: Buffer) => {
    unanswered += 1;
    void enqueue(async () => {
      const reply = await answer(frame.toString()).catch(refusal);
      unanswered -= 1;
      if (reply !== undefined) socket.send(reply);
      if (socket.readyState === socket.OPEN) expiry.refresh();
    });
  });
  socket.on('error', () => socket.terminate());
  return new Promise((stored) => {
    socket.once('close', (code) => {
      clearTimeout(expiry);
      const ending = endingFor(code, stopping);
      void enqueue(() => env.abandon(ending))
        .catch((error: unknown) => console.error(detailOf(error)))
        .then(stored);
    });
  });
}
