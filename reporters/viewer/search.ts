import { describeWrites } from '../../src/oracle/describe-writes.ts';
import { cut } from '../../src/util/plain-text.ts';
import type { Timeline } from './timeline.ts';

export interface Hit {
  /** Such as "Goal" or "Step 3". */
  place: string;
  step?: number;
  excerpt: [before: string, found: string, after: string];
}

const AROUND = 60;

function* textsOf({
  trial,
  steps,
  texts,
}: Timeline): Generator<[place: string, text: string | undefined, step?: number]> {
  yield ['Task', trial.task];
  yield ['Goal', trial.goal];
  yield ['Message', trial.report?.message];
  for (const [at, { title, thought, problem, effects }] of steps.entries()) {
    const sent = effects.map((effect) =>
      effect.kind === 'write' ? describeWrites([effect.write]) : effect.text,
    );
    for (const text of [title, thought, problem, ...sent]) yield [`Step ${at}`, text, at];
  }
  for (const { passed, title, expected, received } of trial.checks)
    if (!passed) yield ['Check', `${title}: ${expected}, against ${received}`];
  yield ['Failure', trial.failure];
  yield ['Output', texts['stdout.txt']];
  yield ['Output', texts['stderr.txt']];
}

/** Where the first word stands, in a trial that has all of the words. Letter case does not count. */
export function searchIn(timeline: Timeline, query: string): Hit | undefined {
  const texts = [...textsOf(timeline)];
  const words = query
    .trim()
    .split(/\s+/)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const find = (pattern: string): Hit | undefined => {
    const wanted = new RegExp(pattern, 'iu');
    for (const [place, text = '', step] of texts) {
      const match = wanted.exec(text);
      if (!match) continue;
      const { 0: found, index } = match;
      const end = index + found.length;
      return {
        place,
        step,
        excerpt: [
          cut(text, Math.max(0, index - AROUND), index),
          found,
          cut(text, end, end + AROUND),
        ],
      };
    }
    return undefined;
  };
  const hits = words.map(find);
  return hits.every(Boolean) ? (find(words.join('\\s+')) ?? hits[0]) : undefined;
}
