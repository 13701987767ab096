import type { CommandEnd } from './run-command.ts';
import { PROVIDER_FAILED } from '../../agent/protocol.ts';
import { keepReport, parseReport, withMessageAsAnswer } from '../../agent/read-report.ts';
import type { KeptReport } from '../../results/report.ts';
import { timeIsUp, type Ending } from '../../trial/verdict.ts';
import { cut, QUOTED_LENGTH } from '../../util/plain-text.ts';
import { isCliLine } from './clis/cli-output.ts';

/** A report of the command's own comes first. A CLI does not say whether it did the task, so it has no status. */
function toldBy({ lastLine, account }: CommandEnd): { report?: KeptReport; outage?: string } {
  const own = account && isCliLine(lastLine) ? undefined : parseReport(lastLine);
  if (!account) return { report: own };
  const kept = keepReport(account);
  if (own) return { report: { ...own, usage: own.usage ?? kept?.usage } };
  return {
    report: kept && withMessageAsAnswer({ message: kept.message, usage: kept.usage }),
    outage: account.outage,
  };
}

/** What a command's exit means for its trial. */
export function endingOf(end: CommandEnd, limitMs: number): Ending {
  const { status, signal, timedOut, stdout, stderr } = end;
  const { report, outage } = toldBy(end);
  const lastWords = outage
    ? cut(outage, 0, QUOTED_LENGTH)
    : cut(stderr.trim() || stdout.trim(), -QUOTED_LENGTH);
  if (status === PROVIDER_FAILED || outage)
    return { how: 'error', reason: `The agent's provider failed.\n${lastWords}`.trim(), report };
  if (timedOut) return { ...timeIsUp(limitMs), report };
  if (status === 0) return { how: 'finished', report };
  const exit = signal ? `was ended by ${signal}` : `exited with status ${String(status)}`;
  return { how: 'crashed', reason: `The agent ${exit}.\n${lastWords}`.trim(), report };
}
