import type { Bundle, BundleStep } from '../eval-adapters/bundle.ts';
import type { TrajectoryEvent } from '../results/format.ts';
import type { PlannerStep } from '../trial/trajectory.ts';

function screenshotBefore(events: readonly TrajectoryEvent[], at: number): string | undefined {
  return events.findLast((event) => event.at < at && event.screenshot)?.screenshot;
}

/** A planner's own timeline says most. Of any other agent, the steps are what its browser saw. */
export function stepsOf(
  events: readonly TrajectoryEvent[],
  timeline?: readonly PlannerStep[],
): BundleStep[] {
  if (timeline) {
    return timeline.flatMap(({ at, url, action, thought, problem }): BundleStep[] =>
      action
        ? [
            {
              at,
              url,
              screenshot: screenshotBefore(events, at),
              action,
              status: problem ? 'failed' : 'ok',
              thought,
            },
          ]
        : [],
    );
  }
  // What an agent has asked of us says more than what its browser saw of that.
  const hasAsked = events.some(({ kind, action }) => kind === 'step' && action);
  return events.flatMap(({ at, kind, url, action, thought, problem }, index): BundleStep[] =>
    action && (kind === 'step' || !hasAsked)
      ? [
          {
            at,
            url,
            screenshot: screenshotBefore(events.slice(0, index), Infinity),
            action,
            status: hasAsked ? (problem ? 'failed' : 'ok') : null,
            thought,
          },
        ]
      : [],
  );
}

export function endOf(events: readonly TrajectoryEvent[]): Bundle['end'] {
  return { url: events.at(-1)?.url, screenshot: screenshotBefore(events, Infinity) };
}
