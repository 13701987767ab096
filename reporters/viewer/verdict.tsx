import type { JSX } from 'preact';
import { CAUSES, causesOf, wrongFieldsOf } from '../../src/results/causes.ts';
import { checksToShow, progressInWords } from '../../src/results/checkpoints.ts';
import type { Trial } from '../../src/results/format.ts';
import { isInjected } from '../../src/results/trials.ts';
import { cut, firstFew } from '../../src/util/plain-text.ts';
import { Folded, plain } from './parts.tsx';

const LONGEST_TEXT = 600;

const WITHOUT_CAUSE: Partial<Record<Trial['outcome'], string>> = {
  passed: 'Passed: every check holds.',
  error:
    "No result: the harness, the browser or the agent's provider failed, which does not count against the agent.",
  'not-run': 'No result: the trial has not been run to its end.',
};

export function verdictInWords(trial: Trial): string {
  const { outcome, checks, fault, faultFired } = trial;
  const fields = [...new Set(checks.flatMap(wrongFieldsOf))];
  const causes = causesOf(trial).map(
    (cause) => CAUSES[cause][1] + (cause === 'wrong-field' ? ` for ${firstFew(fields, 3)}` : ''),
  );
  const sentence = WITHOUT_CAUSE[outcome] ?? `Failed: ${causes.join(', and ')}.`;
  return isInjected(fault) && faultFired === false
    ? `${sentence} The fault ${fault} never fired, so this trial says nothing about it.`
    : sentence;
}

function Long({ text }: { text: string }): JSX.Element {
  if (text.length <= LONGEST_TEXT) return <>{plain(text)}</>;
  return (
    <>
      {plain(cut(text, 0, LONGEST_TEXT))}…<Folded summary="All of it">{plain(text)}</Folded>
    </>
  );
}

function Checks({ checks }: Pick<Trial, 'checks'>): JSX.Element {
  return (
    <>
      {checks.map(({ title, passed, expected, received }) => (
        <div class={passed ? 'check holds' : 'check'}>
          <p>
            <b>{passed ? 'Holds' : 'Fails'}:</b> {plain(title)}
          </p>
          <dl>
            <dt>Expected</dt>
            <dd>
              <Long text={expected} />
            </dd>
            <dt>Received</dt>
            <dd>
              <Long text={received} />
            </dd>
          </dl>
        </div>
      ))}
    </>
  );
}

/** What the trial asked, and what its checks found: the failed ones, or for a pass the first. */
export function Account({ trial }: { trial: Trial }): JSX.Element {
  const { outcome, goal, checks, report, ending, failure, notes } = trial;
  const shown = outcome === 'passed' ? checks.slice(0, 1) : checksToShow(trial).slice(0, 4);
  const others = checks.filter((check) => !shown.includes(check));
  const reason = ending?.reason ?? (goal ? undefined : failure);
  const progress = progressInWords(trial);
  return (
    <div class="account">
      <div>
        {goal && (
          <>
            <h2>Goal</h2>
            <p class="verbatim">{plain(goal)}</p>
          </>
        )}
        {reason && (
          <>
            <h2>How it ended</h2>
            <div class="verbatim problem">
              <Long text={reason} />
            </div>
          </>
        )}
        {notes && <h2>Notes</h2>}
        {notes?.map((note) => (
          <p class="verbatim">{plain(note)}</p>
        ))}
        {report && (
          <>
            <h2>The agent reported{report.status && ` "${report.status}"`}</h2>
            <div class="verbatim">
              <Long text={report.message ?? ''} />
            </div>
          </>
        )}
      </div>
      <div>
        {checks.length > 0 && <h2>Checks</h2>}
        {progress && <p class="verbatim">{plain(progress)}</p>}
        <Checks checks={shown} />
        {others.length > 0 && (
          <Folded summary={`Other checks: ${others.length}`}>
            <Checks checks={others} />
          </Folded>
        )}
      </div>
    </div>
  );
}
