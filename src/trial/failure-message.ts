import { ANSWER } from '../oracle/answer.ts';
import type { CheckResult } from '../oracle/check-result.ts';
import { cut, withoutControls } from '../util/plain-text.ts';
import type { Trial } from '../results/format.ts';
import { checksToShow, progressInWords } from '../results/checkpoints.ts';
import { describeKey } from '../results/trials.ts';

const LONGEST_VALUE = 2000;

function brief(text: string): string {
  const rest = text.length - LONGEST_VALUE;
  return rest > 0 ? `${cut(text, 0, LONGEST_VALUE)}… (${rest} more characters)` : text;
}

export function expectedAgainstReceived({ expected, received }: CheckResult): string {
  return withoutControls(`  Expected: ${brief(expected)}\n  Received: ${brief(received)}`);
}

function accountOf({ ending, report }: Trial): string | undefined {
  if (ending) return `Cause: ${brief(ending.reason)}`;
  const { status, message } = report ?? {};
  const doubt = status === 'done' ? ', and the record says otherwise' : '';
  if (!status) return message && `The agent reported: ${brief(message)}`;
  return `The agent reported "${status}"${doubt}${message ? `: ${brief(message)}` : '.'}`;
}

function lacksAnswer({ checks, ending }: Trial): boolean {
  return !ending && checks.some(({ received }) => received === `no ${ANSWER} was accepted`);
}

export function failureMessage(trial: Trial): string | undefined {
  if (trial.outcome === 'passed') return undefined;
  const checks = checksToShow(trial).map(
    (check) => `Check: ${check.title}\n${expectedAgainstReceived(check)}`,
  );
  const lines = [
    describeKey(trial).replace(' (', `: ${trial.outcome} (`),
    trial.goal && `Goal: ${trial.goal}`,
    progressInWords(trial),
    // An error is not the agent's doing, so its cause matters more than its checks.
    ...(trial.outcome === 'error' ? [accountOf(trial), ...checks] : [...checks, accountOf(trial)]),
    lacksAnswer(trial) && "Note: The agent's report has no `answer`, which this task asks for.",
    ...(trial.notes ?? []).map((note) => `Note: ${brief(note)}`),
    trial.reproduce && `Reproduce: ${trial.reproduce}`,
  ];
  return withoutControls(lines.filter(Boolean).join('\n'));
}
