import { z } from 'zod';
import type { ActionRecord, Controller } from '../actions/controller.ts';
import { checkActions } from '../actions/read-actions.ts';
import type { View, ViewOptions } from '../actions/screen.ts';
import { describeIssues, reasonOf } from '../util/errors.ts';
import { cut } from '../util/plain-text.ts';
import type { Reply } from './reply.ts';
import type { ToolSet } from './tool-sets.ts';
import { toolsIn, type BrowserTool } from './tools.ts';

const LONGEST_ARGUMENTS = 2000;

/** A trial's browser, as the tools need it. */
export interface ToolTarget {
  controller: Controller;
  today?: string;
  /** Cuts off the call that is going on, which is then logged at once. */
  over?: AbortSignal;
  /** Puts a call into the trajectory. */
  log(record: ActionRecord, seen?: View): void;
}

function usualView({ set }: BrowserTool, sets: readonly ToolSet[]): ViewOptions {
  const has = (one: ToolSet): boolean => (set ? set === one : sets.includes(one));
  return has('snapshot') ? { snapshot: true } : { screenshot: has('vision') };
}

/** Carries out one call and logs it, whatever is wrong with it. */
export async function callTool(
  name: string,
  input: unknown,
  sets: readonly ToolSet[],
  target: ToolTarget,
): Promise<Reply> {
  const { controller, today, over } = target;
  const begun = { at: Date.now(), url: controller.tabs.page.url() };
  const reply: Reply = { today };
  let done: ActionRecord[] = [];
  let isOtherView: boolean | undefined;
  try {
    const tool = toolsIn(sets).find((one) => one.name === name);
    if (!tool) throw new Error(`there is no tool ${name}`);
    const { actions, run, view = usualView(tool, sets), narrow } = tool.plan(input);
    isOtherView = typeof view.screenshot === 'object' && view.screenshot.fullPage;
    if (actions)
      done = await controller.actAll(
        checkActions(() => actions),
        over,
      );
    reply.problem = done.at(-1)?.problem;
    reply.result = await run?.(controller);
    const seen = await controller.screen.view(view);
    reply.view = narrow ? { ...seen, snapshot: narrow(seen.snapshot) } : seen;
  } catch (error) {
    reply.problem ??= error instanceof z.ZodError ? describeIssues(error) : reasonOf(error);
  }
  const value = cut(JSON.stringify(input), 0, LONGEST_ARGUMENTS);
  const said =
    done.map(({ description }) => description).join('; ') || (value === '{}' ? '' : value);
  const action = done.length === 1 && done[0] ? done[0].action : { type: name, value };
  const description = said ? `${name}: ${said}` : name;
  target.log(
    { ...begun, description, action, problem: reply.problem, box: done[0]?.box, isOtherView },
    reply.view,
  );
  return reply;
}
