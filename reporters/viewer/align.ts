import { diffArrays } from 'diff';
import { describeWrites } from '../../src/oracle/describe-writes.ts';
import type { Step } from './steps.ts';

/** The numbers of two steps that stand side by side. One is missing where only the other trial has a step. */
export interface AlignedRow {
  sides: [number | undefined, number | undefined];
  differs: boolean;
}

const PATIENCE_MS = 1000;

/** Each trial has ports of its own. */
function withoutOrigins(text: string): string {
  return text.replace(/https?:\/\/(?:127\.0\.0\.1|localhost):\d+/g, '');
}

/** All of a step that is not a matter of time. What a page loads by itself may come a step later. */
function courseOf({ title, problem, recoveries, effects }: Step): string {
  const sent = effects.flatMap((effect) => {
    if (effect.kind === 'write') return describeWrites([effect.write]);
    return effect.kind === 'request' && effect.isRead && !effect.isRefused ? [] : effect.text;
  });
  return withoutOrigins(JSON.stringify([title, problem !== undefined, recoveries.length, sent]));
}

/** Lines two trials up by their steps' titles. Steps that replace each other share a row. */
export function align(one: readonly Step[], other: readonly Step[]): AlignedRow[] {
  const [titles = [], otherTitles = []] = [one, other].map((steps) =>
    steps.map(({ title }) => withoutOrigins(title)),
  );
  const changes = diffArrays(titles, otherTitles, { timeout: PATIENCE_MS }) ?? [];
  const rows: AlignedRow[] = [];
  let [left, right] = [0, 0];
  const addUpTo = (leftEnd: number, rightEnd: number): void => {
    while (left < leftEnd || right < rightEnd) {
      const sides: AlignedRow['sides'] = [
        left < leftEnd ? left++ : undefined,
        right < rightEnd ? right++ : undefined,
      ];
      const [own, others] = [one[sides[0] ?? -1], other[sides[1] ?? -1]];
      rows.push({ sides, differs: !own || !others || courseOf(own) !== courseOf(others) });
    }
  };
  let [leftEnd, rightEnd] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (!added && !removed) addUpTo(leftEnd, rightEnd);
    [leftEnd, rightEnd] = [leftEnd + (added ? 0 : count), rightEnd + (removed ? 0 : count)];
    if (!added && !removed) addUpTo(leftEnd, rightEnd);
  }
  addUpTo(one.length, other.length);
  return rows;
}
