import type { CheckResult } from '../oracle/check-result.ts';
import { shellWord, withoutControls } from '../util/plain-text.ts';
import type { Trial, TrialKey } from '../results/format.ts';
import { describeKey } from '../results/trials.ts';
import { AGENT_OPTIONS, flagOf, optionsSchema, type Options } from '../run/options.ts';

const LONGEST_VALUE = 2000;

/** Options that change what happens inside a trial. */
const CARRIED = [...AGENT_OPTIONS, 'tasksDir', 'timeout'] as const;

export function reproduceCommand(
  { task, project, seed, fault }: TrialKey,
  options: Options,
): string {
  const defaults = optionsSchema.parse({});
  const words = ['--task', task, '--project', project, '--seeds', String(seed)];
  if (fault) words.push('--fault', fault);
  for (const name of CARRIED) {
    const value = options[name];
    if (value && value !== defaults[name])
      words.push(flagOf(name), ...(value === true ? [] : [String(value)]));
  }
  return `npx pruefstand run ${words.map(shellWord).join(' ')}`;
}

function brief(text: string): string {
  const rest = text.length - LONGEST_VALUE;
  return rest > 0 ? `${text.slice(0, LONGEST_VALUE)}… (${rest} more characters)` : text;
}

export function expectedAgainstReceived({ expected, received }: CheckResult): string {
  return withoutControls(`  Expected: ${brief(expected)}\n  Received: ${brief(received)}`);
}

function accountOf({ ending, report }: Trial): string | undefined {
  if (ending) return `Cause: ${brief(ending.reason)}`;
  const { status, message } = report ?? {};
  const doubt = status === 'done' ? ', and the record says otherwise' : '';
  return status && `The agent reported "${status}"${doubt}${message ? `: ${brief(message)}` : '.'}`;
}

export function failureMessage(trial: Trial): string | undefined {
  if (trial.outcome === 'passed') return undefined;
  const lines = [
    describeKey(trial).replace(' (', `: ${trial.outcome} (`),
    trial.goal && `Goal: ${trial.goal}`,
    ...trial.checks
      .filter(({ passed }) => !passed)
      .map((check) => `Check: ${check.title}\n${expectedAgainstReceived(check)}`),
    accountOf(trial),
    trial.reproduce && `Reproduce: ${trial.reproduce}`,
  ];
  return withoutControls(lines.filter(Boolean).join('\n'));
}
