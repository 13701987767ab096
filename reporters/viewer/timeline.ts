import type { RecordEntry } from '../../src/oracle/record.ts';
import type { StoredTrajectory, Trial } from '../../src/results/format.ts';
import { isScored } from '../../src/results/trials.ts';
import type { TrialData } from '../site/data-format.ts';
import { proofOf, type Proof } from './deciding.ts';
import { effectsOf, type Effect } from './effects.ts';
import { blankStep, stepsOf, type Step } from './steps.ts';

export interface Timeline extends TrialData {
  /** Step 0 is the start, and the last is the end. */
  steps: Step[];
  deciding?: number;
  proof?: Proof;
  /** What the reader should know of the steps' source. */
  notes: string[];
}

const LAST_PICTURE = 'failure.png';

function read<Value>(
  texts: TrialData['texts'],
  name: string,
  notes: string[],
  parse: (text: string) => Value,
): Value | undefined {
  try {
    return texts[name] === undefined ? undefined : parse(texts[name]);
  } catch {
    notes.push(`${name} is damaged, and is left out.`);
    return undefined;
  }
}

/** Each effect goes to the last step that had begun by then. */
function distribute(effects: readonly Effect[], timed: readonly Step[]): void {
  let at = 0;
  for (const effect of effects) {
    while ((timed[at + 1]?.at ?? Infinity) <= effect.at) at += 1;
    timed[at]?.effects.push(effect);
  }
}

/** With no request to cite, it is where the agent was last held up, or else the end. */
function decidingStep(trial: Trial, steps: readonly Step[], proof?: Proof): number | undefined {
  const cited = steps.findIndex(({ effects }) =>
    effects.some((effect) => 'request' in effect && effect.request === proof?.request),
  );
  if (cited >= 0) return cited;
  if (!isScored(trial) || trial.outcome === 'passed') return undefined;
  const isHeldUp = ({ problem, effects }: Step): boolean =>
    problem !== undefined ||
    effects.some((effect) => effect.kind === 'request' && effect.isRefused && !effect.isRead);
  const lastWrite = steps.findLastIndex(({ effects }) =>
    effects.some((effect) => effect.kind === 'write' && effect.write.kind !== 'session'),
  );
  const held = trial.outcome === 'failed' ? steps.findLastIndex(isHeldUp) : -1;
  return held > lastWrite ? held : steps.length - 1;
}

/** Joins what the agent, its browser and the server kept of a trial into one sequence. */
export function timelineOf(data: TrialData): Timeline {
  const { trial, texts, pictures } = data;
  const notes: string[] = [];
  // A kill may have cut the last line short.
  const lines = (text: string): RecordEntry[] =>
    text
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line) as RecordEntry);
  const record = read(texts, 'record.jsonl', notes, lines) ?? [];
  const trajectory: Partial<StoredTrajectory> =
    read(texts, 'trajectory.json', notes, (text) => JSON.parse(text) as StoredTrajectory) ?? {};
  const { events = [] } = trajectory;
  const proof = proofOf(trial, record);
  const dialogs = events.flatMap(({ at, kind, text }): Effect | [] =>
    kind === 'dialog' ? { at, kind, text } : [],
  );
  const effects = [...effectsOf(record, proof?.request), ...dialogs].sort(
    (one, other) => one.at - other.at,
  );

  const acted = stepsOf(trajectory, effects);
  const isTimed = acted.some(({ at }) => at !== undefined);
  const requests = isTimed
    ? []
    : effects
        .flatMap((effect) => (effect.kind === 'request' ? blankStep(effect.text, effect.at) : []))
        .slice(1);
  if (requests.length > 0)
    notes.push(
      acted.length > 0
        ? 'This run did not store when each step began, so its requests come after its steps.'
        : 'No action was seen in our browser, so each request stands for a step.',
    );
  if (texts['record.jsonl'] === undefined && trial.outcome !== 'not-run')
    notes.push(
      'This site lacks the files of this trial. "npx pruefstand view" shows them from the folder of its run.',
    );

  const first = events.find(({ at, screenshot }) => screenshot && at < (acted[0]?.at ?? Infinity));
  const last = events.findLast(({ screenshot }) => screenshot);
  const start = {
    ...blankStep('Start', effects[0]?.at),
    url: first?.url,
    after: first?.screenshot ?? acted[0]?.mark?.screenshot,
  };
  const end = {
    ...blankStep('End', events.find(({ kind }) => kind === 'end')?.at),
    url: last?.url,
    after: pictures.includes(LAST_PICTURE) ? LAST_PICTURE : last?.screenshot,
    problem: trial.ending?.reason,
  };
  distribute(effects, [start, ...(isTimed ? acted : requests)]);
  const steps = [start, ...acted, ...requests, end];
  return { ...data, steps, proof, notes, deciding: decidingStep(trial, steps, proof) };
}
