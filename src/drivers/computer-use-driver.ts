import { isProviderFailure } from '../agent/provider-error.ts';
import { withMessageAsAnswer, keepReport, totalUsage } from '../agent/read-report.ts';
import { actionLog } from '../trial/action-log.ts';
import { timeIsUp, type Ending } from '../trial/verdict.ts';
import { messageOf } from '../util/errors.ts';
import { chooseModel } from '../agent/computer-use/choose-model.ts';
import type { AgentDriver, Turn } from './driver.ts';

export interface ComputerUseLaunch {
  /** As PROVIDER/NAME. */
  computerUse: string;
  maxSteps?: number;
}

const DEFAULT_MAX_STEPS = 100;

async function play(turn: Turn, launch: ComputerUseLaunch, acknowledges: boolean): Promise<Ending> {
  const [{ Controller }, { Tabs }, { runComputerUse }] = await Promise.all([
    import('../actions/controller.ts'),
    import('../actions/tabs.ts'),
    import('../agent/computer-use/run-computer-use.ts'),
  ]);
  const { goal, today, page, files, limitMs, trajectory, folder } = turn;
  const controller = new Controller(await Tabs.watch(page), files);
  const clock = limitMs > 0 ? [AbortSignal.timeout(Math.ceil(limitMs))] : [];
  const signal = AbortSignal.any([turn.signal, ...clock]);
  try {
    const report = await runComputerUse(controller, chooseModel(launch.computerUse), {
      goal,
      today,
      maxSteps: launch.maxSteps ?? DEFAULT_MAX_STEPS,
      acknowledges,
      signal,
      log: actionLog(trajectory, folder),
      onUsage: (usage) => (trajectory.usage = totalUsage([trajectory.usage, usage])),
    });
    return { how: 'finished', report: keepReport(withMessageAsAnswer(report)) };
  } catch (error) {
    if (isProviderFailure(error))
      return { how: 'error', reason: `The agent's provider failed.\n${messageOf(error)}` };
    return clock[0]?.aborted ? timeIsUp(limitMs) : { how: 'crashed', reason: messageOf(error) };
  } finally {
    await controller.close();
  }
}

/** Runs a vendor's computer-use loop in this process. On an outside site it acknowledges no safety check. */
export function computerUseDriver(
  launch: ComputerUseLaunch,
  { isLocal }: { isLocal: boolean },
): AgentDriver {
  return {
    isExternal: true,
    play: (turn) => turn.step('the agent works', () => play(turn, launch, isLocal)),
  };
}
