import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { cut } from '../util/plain-text.ts';
import type { PlannerStep, Trajectory } from './trajectory.ts';

const MOST_ACTIONS = 10_000;
const MOST_SCREENSHOTS = 300;
const LONGEST_TEXT = 4000;

export type ActionLog = (step: PlannerStep, screenshot?: Buffer) => void;

function brief<Text extends string | undefined>(text: Text): Text {
  return (text && cut(text, 0, LONGEST_TEXT)) as Text;
}

/** Puts an agent's actions into its trajectory, each with the screenshot that it then saw. */
export function actionLog(trajectory: Trajectory, folder?: string): ActionLog {
  let screenshots = 0;
  return ({ description, action, thought, problem, ...step }, picture) => {
    const actions = (trajectory.actions ??= []);
    if (actions.length >= MOST_ACTIONS) return;
    let screenshot: string | undefined;
    if (folder && picture && screenshots < MOST_SCREENSHOTS) {
      screenshot = `seen-${(screenshots += 1)}.${picture[0] === 0xff ? 'jpg' : 'png'}`;
      writeFileSync(path.join(folder, screenshot), picture);
    }
    actions.push({
      ...step,
      description: brief(description),
      action: action && { ...action, value: brief(action.value) },
      thought: brief(thought),
      problem: brief(problem),
      screenshot,
    });
  };
}
