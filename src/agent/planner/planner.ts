import type { ChooseExit } from '../loop/attempt.ts';
import type { StepResult } from '../loop/loop.ts';
import type { View } from '../../actions/screen.ts';
import type { Postcondition, Step } from '../../steps/step.ts';
import type { AgentReport, Usage } from '../../results/report.ts';

export type RiskFlag =
  'destructive' | 'payment' | 'consent' | 'credentials' | 'upload' | 'cross-origin';

/** A control on the page that a planner can act on. */
export interface Candidate {
  action: 'click' | 'fill' | 'select' | 'check' | 'upload';
  ref: string;
  role: string;
  name: string;
  /** From 0 to 1, by its role and the words that it shares with the goal. No model is involved. */
  relevance: number;
  risks: RiskFlag[];
}

/** The page as a planner sees it. */
export interface PlannerObservation extends Pick<
  View,
  'url' | 'title' | 'tabs' | 'snapshot' | 'boxes'
> {
  /** A JPEG of the viewport, if the planner asked for screenshots. */
  screenshot?: Buffer;
  /** What could be done here, the most relevant first. */
  candidates: Candidate[];
}

type Loosened<Exact> = Exact extends Step
  ? Omit<Exact, 'expect' | 'target' | 'to'> &
      Partial<Pick<Exact, Extract<keyof Exact, 'target' | 'to'>>> & {
        /** In place of `target`. */
        ref?: string;
        /** In place of a drag's `to`. */
        toRef?: string;
        expect?: Postcondition;
      }
  : never;

/** A planner's answer: the next step, or the end of its work. */
export type Decision = {
  usage?: Usage;
  /** Why, in the planner's words. It is kept in the timeline. */
  thought?: string;
} & (
  | Loosened<Step>
  | ({ action: 'finish' } & Partial<Omit<AgentReport, 'usage'>>)
  // The planner could not decide. That costs a step, and the reason shows in the history.
  | { action: 'invalid'; reason: string }
);

export interface TimelineEntry {
  /** When the step began, in milliseconds since 1970. */
  at: number;
  url: string;
  description: string;
  /** The step in parts, if the decision was one. */
  action?: { type: string; target?: string; value?: string };
  thought?: string;
  /** Why the step failed, or why it was no step at all. */
  problem?: string;
  /** What the loop did, if the decision got that far. */
  result?: StepResult;
  usage?: Usage;
}

/** What a planner's `next` is given. */
export interface PlannerContext {
  goal: string;
  /** The site's own day, as YYYY-MM-DD, where it has a fixed one. */
  today?: string;
  files: string[];
  observation: PlannerObservation;
  history: readonly TimelineEntry[];
  /** Aborted when the time is up. */
  signal: AbortSignal;
}

/** Chooses one step at a time. Our loop carries each out. */
export interface Planner {
  /** The most decisions that are asked for. By default 30. */
  maxSteps?: number;
  /** After this many milliseconds the planner gives up. By default only the trial's limit holds. */
  maxMs?: number;
  screenshots?: boolean;
  /** Judges an overlay that the loop cannot leave by itself. */
  chooseExit?: ChooseExit;
  next(context: PlannerContext): Decision | Promise<Decision>;
}
