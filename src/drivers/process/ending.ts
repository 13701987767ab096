import type { CommandEnd } from './run-command.ts';
import { PROVIDER_FAILED } from '../../agent/protocol.ts';
import { parseReport } from '../../agent/read-report.ts';
import { timeIsUp, type Ending } from '../../trial/verdict.ts';
import { cut } from '../../util/plain-text.ts';

const LAST_WORDS = 1500;

/** What a command's exit means for its trial. */
export function endingOf(
  { status, signal, timedOut, stdout, stderr, lastLine }: CommandEnd,
  limitMs: number,
): Ending {
  const report = parseReport(lastLine);
  const lastWords = cut(stderr.trim() || stdout.trim(), -LAST_WORDS);
  if (status === PROVIDER_FAILED)
    return { how: 'error', reason: `The agent's provider failed.\n${lastWords}`.trim(), report };
  if (timedOut) return { ...timeIsUp(limitMs), report };
  if (status === 0) return { how: 'finished', report };
  const exit = signal ? `was ended by ${signal}` : `exited with status ${String(status)}`;
  return { how: 'crashed', reason: `The agent ${exit}.\n${lastWords}`.trim(), report };
}
