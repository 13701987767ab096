import type { LoopStep, StoredTrajectory, TrajectoryEvent } from '../../src/results/format.ts';
import type { Effect } from './effects.ts';

/** One entry of a timeline. */
export interface Step extends Pick<
  TrajectoryEvent,
  'url' | 'thought' | 'problem' | 'mark' | 'saw' | 'usage'
> {
  title: string;
  /** When it began, where that was stored. */
  at?: number;
  /** The last screenshot before it, and the last before the next step. */
  before?: string;
  after?: string;
  /** What the loop did to recover. */
  recoveries: string[];
  effects: Effect[];
}

/** A click is heard of at about the time that its request arrives, and may be heard of second. */
const HEARD_LATE_MS = 3;

export function blankStep(title: string, at?: number): Step {
  return { title, at, recoveries: [], effects: [] };
}

function fromLoop({ attempts = [], failure }: Partial<LoopStep> = {}): Pick<
  Step,
  'recoveries' | 'problem'
> {
  const recoveries = attempts.flatMap(({ recovery }, at) =>
    recovery
      ? `Attempt ${at} failed: ${attempts[at - 1]?.failure?.message}. Recovery: ${recovery.note}`
      : [],
  );
  return { recoveries, problem: failure?.message };
}

/** A built-in agent's steps. Under `--screenshots` each has an event, which is timed at its end. */
function builtInSteps(steps: readonly LoopStep[], events: readonly TrajectoryEvent[]): Step[] {
  const ends = events.filter(({ kind }) => kind === 'step');
  const titles =
    steps.length > 0 ? steps.map(({ description }) => description) : ends.map(({ text }) => text);
  return titles.map((title, at) => ({
    ...blankStep(title, steps[at]?.at ?? ends[at - 1]?.at ?? (ends[0] && ends[0].at - 1)),
    ...fromLoop(steps[at]),
    url: ends[at - 1]?.url,
    mark: ends[at]?.mark,
    before: ends[at - 1]?.screenshot,
    after: ends[at]?.screenshot,
  }));
}

function startOf({ at, kind, action }: TrajectoryEvent, effects: readonly Effect[]): number {
  if (kind !== 'navigation') return kind === 'action' ? at - HEARD_LATE_MS : at;
  // A visit is seen once its page has come.
  const asked = effects.findLast(
    (effect) =>
      effect.at <= at && effect.kind === 'request' && action?.value?.includes(effect.path),
  );
  return asked?.at ?? at;
}

/** What the agent asked of us, or else what its browser saw it do. The browser's pictures fill the gaps. */
function recordedSteps(
  loop: readonly LoopStep[],
  events: readonly TrajectoryEvent[],
  effects: readonly Effect[],
): Step[] {
  const isAsked = ({ kind, text }: TrajectoryEvent): boolean => kind === 'step' && text !== 'start';
  const isStep = events.some(isAsked)
    ? isAsked
    : ({ action }: TrajectoryEvent) => action !== undefined;
  const steps: Step[] = [];
  let [picture, looped]: [string | undefined, number] = [undefined, 0];
  for (const event of events.filter(({ kind }) => kind !== 'end')) {
    const { kind, text, url, thought, problem, saw, usage, mark, screenshot } = event;
    if (isStep(event)) {
      const title =
        kind === 'navigation'
          ? `go to ${text}`
          : problem
            ? text.replace(`: failed: ${problem}`, '')
            : text;
      const own = title.startsWith(loop[looped]?.description ?? '\0') ? loop[looped++] : undefined;
      steps.push({
        ...blankStep(title, startOf(event, effects)),
        ...fromLoop(own),
        url,
        thought,
        problem,
        saw,
        usage,
        before: picture,
      });
    }
    const step = steps.at(-1);
    picture = screenshot ?? picture;
    if (step) [step.mark, step.after] = [step.mark ?? mark, screenshot ?? step.after];
  }
  return steps;
}

/** The steps of any kind of agent, as yet without their effects. */
export function stepsOf(
  { steps = [], events = [] }: Partial<StoredTrajectory>,
  effects: readonly Effect[],
): Step[] {
  const isBuiltIn = events.every(
    ({ kind, action, text }) =>
      kind === 'request' || (kind === 'step' && !action && text !== 'start'),
  );
  return isBuiltIn ? builtInSteps(steps, events) : recordedSteps(steps, events, effects);
}
