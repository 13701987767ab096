import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { CommandInput } from '../../agent/protocol.ts';
import { parseReport } from '../../agent/read-report.ts';
import type { ToolSet } from '../../mcp/tool-sets.ts';
import { FILES } from '../../results/folder.ts';
import { timeIsUp, type Ending } from '../../trial/verdict.ts';
import { cut, QUOTED_LENGTH } from '../../util/plain-text.ts';
import type { Redact } from '../../util/secrets.ts';
import { unlessAborted } from '../../util/unless-aborted.ts';
import { withAgentInput } from '../agent-input.ts';
import type { AgentDriver, Turn } from '../driver.ts';
import { keepArtifacts } from '../process/keep-evidence.ts';
import { signalProcess } from '../../processes/process-tree.ts';
import { send, type Answer } from './send.ts';
import { LOAD_LIMIT_MS, type ServerState } from './server-state.ts';
import { isListening } from '../../processes/server-process.ts';

/** A server that is running, or the command by which we start one. */
export type HttpLaunch = { url: string } | { server: string };

export interface HttpOptions {
  launch: HttpLaunch;
  state: ServerState;
  redact: Redact;
  tools: readonly ToolSet[];
}

interface Server {
  url: string;
  /** Set for one that we started. */
  pid?: number;
}

/** After the time limit, for a last report. */
const GRACE_MS = 2000;
/** How long a server that we cannot restart gets to free itself. */
const BUSY_LIMIT_MS = 30_000;
const POLL_MS = 50;

/** A wrong address, a missing key, a gateway, or a provider that is down. */
const NOT_THE_AGENT = [401, 403, 404, 405, 407, 429, 501, 502, 503, 504];

function endingOf(answer: Answer, redact: Redact): Ending {
  if ('failure' in answer) {
    return answer.hadConnected
      ? {
          how: 'crashed',
          reason: `The agent's server broke off without a reply: ${answer.failure}`,
        }
      : { how: 'error', reason: `The agent's server is not there: ${answer.failure}` };
  }
  const { status } = answer;
  const body = redact(answer.body);
  const report = parseReport(body);
  if (status < 300) return { how: 'finished', report };
  const reason = `The agent's server answered ${status}.\n${cut(body, 0, QUOTED_LENGTH)}`.trim();
  return {
    how: status < 400 || NOT_THE_AGENT.includes(status) ? 'error' : 'crashed',
    reason,
    report,
  };
}

/** Says that the trial's time is up. Any answer shows that the server is free. */
async function tell({ url }: Server, trialId: string, limitMs: number): Promise<boolean> {
  const limit = AbortSignal.timeout(limitMs);
  await send(url, 'DELETE', { protocol: 1, trialId }, limit);
  return !limit.aborted;
}

async function startedServer(state: ServerState): Promise<Server> {
  for (const end = Date.now() + LOAD_LIMIT_MS + GRACE_MS; Date.now() < end; await pause(POLL_MS)) {
    const server = state.read('server');
    if (server && 'failure' in server) throw new Error(server.failure);
    if (server && server.pid !== state.read('ended')?.pid && (await isListening(server.url)))
      return server;
  }
  throw new Error("The agent's server does not stay up.");
}

/** Waits until the server has loaded, and is done with a trial that overran. */
async function freeServer({ launch, state }: HttpOptions): Promise<Server> {
  const server: Server = 'url' in launch ? launch : await startedServer(state);
  const { pid } = server;
  const overrun = state.read('overrun');
  if (!overrun || overrun.pid !== pid) return server;
  const isFree = await tell(server, overrun.trialId, pid ? GRACE_MS : BUSY_LIMIT_MS);
  if (!isFree && !pid)
    throw new Error("The agent's server is still busy with a trial that ran out of time.");
  state.write('overrun', undefined);
  if (isFree || !pid) return server;
  state.write('ended', { pid });
  signalProcess(-pid, 'SIGKILL');
  return startedServer(state);
}

async function post(
  server: Server,
  input: CommandInput,
  turn: Turn,
  { state, redact }: HttpOptions,
): Promise<Ending> {
  const { limitMs } = turn;
  const trialId = randomUUID();
  const hangUp = new AbortController();
  const answering = send(
    server.url,
    'POST',
    { ...input, trialId },
    AbortSignal.any([hangUp.signal, turn.signal]),
  );
  const within = (ms: number): Promise<Answer | undefined> =>
    unlessAborted(answering, AbortSignal.timeout(Math.ceil(ms))).catch(() => undefined);

  const answer = await (limitMs > 0 ? within(limitMs) : answering);
  turn.signal.throwIfAborted();
  if (answer && 'failure' in answer && server.pid && state.read('ended')?.pid === server.pid)
    return {
      how: 'error',
      reason: "We restarted the agent's server, since another trial had overrun.",
    };
  if (answer) return endingOf(answer, redact);

  const [isFree, late] = await Promise.all([tell(server, trialId, GRACE_MS), within(GRACE_MS)]);
  hangUp.abort();
  const last = await answering;
  if ('failure' in last && !last.hadConnected) return endingOf(last, redact);
  if (!isFree) state.write('overrun', { trialId, pid: server.pid });
  return { ...timeIsUp(limitMs), report: late && endingOf(late, redact).report };
}

/** Posts each trial to an agent that outlives it. The reply is its report. */
export function httpDriver(options: HttpOptions): AgentDriver {
  const { state, redact, tools } = options;
  let server: Server;

  async function play(turn: Turn, input: CommandInput): Promise<Ending> {
    const logged = state.logLength;
    const ending = await post(server, input, turn, options);
    const log = redact(state.logSince(logged));
    if (turn.folder) {
      if (log) writeFileSync(path.join(turn.folder, FILES.stdout), log);
      turn.trajectory.artifactsLeftOut = keepArtifacts(turn.folder, input.artifactsDir);
    }
    return ending.how === 'crashed'
      ? { ...ending, reason: `${ending.reason}\n${cut(log, -QUOTED_LENGTH)}`.trim() }
      : ending;
  }

  return {
    isExternal: true,
    prepare: async () => void (server = await freeServer(options)),
    play: (turn) =>
      turn.step('the agent works', () => withAgentInput(turn, tools, (input) => play(turn, input))),
  };
}
