import { cut } from '../util/plain-text.ts';
import type { Trajectory } from './trajectory.ts';

const LONGEST_TEXT = 300;

/** For a trial that ran out of time: the last that was seen of its agent. */
export function describeLastStep(trajectory: Trajectory): string {
  const { events = [], actions, plannerSteps, steps, stepStarts } = trajectory;
  const asked = (actions ?? plannerSteps)?.at(-1);
  const seen = events.findLast(({ action }) => action);
  const text = asked?.description ?? seen?.text ?? steps?.at(-1)?.description;
  const at = asked?.at ?? seen?.at ?? stepStarts?.at(-1);
  const url = events.findLast((event) => event.url)?.url;
  const page = url && URL.canParse(url) ? ` Its page was ${new URL(url).pathname}.` : '';
  if (text === undefined || at === undefined) return `No step of it was seen.${page}`;
  const seconds = Math.round((Date.now() - at) / 1000);
  return `Its last step began ${seconds} s before the end: ${cut(text, 0, LONGEST_TEXT)}.${page}`;
}
