import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Mark } from '../results/format.ts';
import { cut } from '../util/plain-text.ts';
import { snapshotKeeper } from '../util/snapshot-keeper.ts';
import type { PlannerStep, Trajectory } from './trajectory.ts';

const MOST_ACTIONS = 10_000;
const MOST_SCREENSHOTS = 500;
const LONGEST_TEXT = 4000;

interface LoggedStep extends PlannerStep {
  /** Its target, in shares of the viewport. */
  box?: Omit<Mark, 'screenshot'>;
  /** Set where the screenshot after it shows more or less than the viewport. */
  isOtherView?: boolean;
}

export type ActionLog = (
  step: LoggedStep,
  seen?: { screenshot?: Buffer; snapshot?: string },
) => void;

function brief<Text extends string | undefined>(text: Text): Text {
  return (text && cut(text, 0, LONGEST_TEXT)) as Text;
}

/** Puts an agent's actions into its trajectory. `seen` is what the agent was shown after one. */
export function actionLog(trajectory: Trajectory, folder?: string): ActionLog {
  const keep = snapshotKeeper();
  let screenshots = 0;
  let before: { screenshot?: string; snapshot?: string } = {};
  return ({ description, action, thought, problem, box, isOtherView, ...step }, seen = {}) => {
    const actions = (trajectory.actions ??= []);
    if (actions.length >= MOST_ACTIONS) return;
    let screenshot: string | undefined;
    if (folder && seen.screenshot && screenshots < MOST_SCREENSHOTS) {
      screenshot = `seen-${(screenshots += 1)}.${seen.screenshot[0] === 0xff ? 'jpg' : 'png'}`;
      writeFileSync(path.join(folder, screenshot), seen.screenshot);
    }
    actions.push({
      ...step,
      description: brief(description),
      action: action && { ...action, value: brief(action.value) },
      thought: brief(thought),
      problem: brief(problem),
      screenshot,
      mark: box && before.screenshot ? { screenshot: before.screenshot, ...box } : undefined,
      saw: folder && keep(before.snapshot),
    });
    before = { screenshot: isOtherView ? undefined : screenshot, snapshot: seen.snapshot };
  };
}
