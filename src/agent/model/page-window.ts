import { cut } from '../../util/plain-text.ts';
import type { PlannerObservation } from '../planner/planner.ts';

const WINDOW = 24_000;
/** For what is on screen and outside the window, such as a dialog at the page's end. */
const ASIDE = 6000;
/** An observation has no viewport, and this is the height of most. */
const SCREEN_HEIGHT = 900;

interface Line {
  text: string;
  start: number;
}

/** The lines of the elements on screen. An element that is taller stands for its part in view. */
function linesOnScreen({ snapshot, boxes }: PlannerObservation): Line[] {
  return [...snapshot.matchAll(/.+/g)].flatMap(({ 0: text, index }) => {
    const box = boxes[/\[ref=(\w+)\]/.exec(text)?.[1] ?? ''];
    if (!box || box.y > SCREEN_HEIGHT || box.y + box.height <= 0) return [];
    const isContainer = box.height > SCREEN_HEIGHT && text.endsWith(':');
    const scrolledPast = Math.max(0, -box.y / box.height);
    return isContainer ? [] : { text, start: index + Math.floor(text.length * scrolledPast) };
  });
}

/** The snapshot, or of a long one the part around what is on screen, or from the given character. */
export function pageWindow(observation: PlannerObservation, readFrom?: number): string {
  const { snapshot } = observation;
  if (snapshot.length <= WINDOW) return snapshot;
  const onScreen = linesOnScreen(observation);
  // The middle one, since a fixed header or footer is always on screen.
  const centre = onScreen[Math.floor(onScreen.length / 2)]?.start ?? 0;
  const from = Math.max(
    0,
    Math.min(Math.floor(readFrom ?? centre - WINDOW / 2), snapshot.length - WINDOW),
  );
  const to = from + WINDOW;
  const aside = onScreen
    .filter(({ start }) => start < from || start >= to)
    .map(({ text }) => text.trim());
  // A little more, so that a character or a line which the last window cut comes whole.
  const next = to < snapshot.length ? `, or {"action":"read","from":${to - 200}}` : '';
  return [
    cut(snapshot, from, to),
    `… These are characters ${from} to ${to} of ${snapshot.length}. To see others, scroll${next}.`,
    ...(aside.length > 0 ? [`Also on screen:\n${cut(aside.join('\n'), 0, ASIDE)}`] : []),
  ].join('\n');
}
