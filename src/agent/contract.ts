import type { Page } from '@playwright/test';
import type { LoopOptions, StepResult } from './loop/loop.ts';
import type { AgentReport } from '../results/report.ts';

/** What an agent is given: what a person would be, and nothing about the task behind it. */
export interface AgentInput {
  goal: string;
  startUrl: string;
  /** Already at the start page. */
  page: Page;
  /** Paths of the files that the goal speaks of. */
  files: string[];
  recovery: NonNullable<LoopOptions['recovery']>;
  /** Aborted when the time is up. */
  signal: AbortSignal;
}

/** How an agent tells the runner what it does. */
export interface StepReporter {
  /** Shows one action as a step in Playwright's reports. */
  action<Result>(title: string, body: () => Promise<Result>): Promise<Result>;
  /** Hands over the loop's list of steps, which goes on growing while the agent works. */
  timeline(steps: readonly StepResult[]): void;
}

/** An agent that the runner builds and runs in its worker. */
export type RunAgent = (
  input: AgentInput,
  reporter: StepReporter,
) => Promise<AgentReport | undefined>;
