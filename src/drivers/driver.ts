import type { Page } from '@playwright/test';
import type { StepReporter } from '../agent/contract.ts';
import type { Brief } from '../trial/session.ts';
import type { Trajectory } from '../trial/trajectory.ts';
import type { Ending } from '../trial/verdict.ts';
import type { Scratch } from '../util/scratch.ts';

/** What a driver gets for one trial. The task, its checks and the record are not part of it. */
export interface Turn extends Brief {
  /** Already at the start page. */
  page: Page;
  /** Set where the browser is the trial's own. */
  cdpUrl?: string;
  recovery: boolean;
  /** The agent's time. 0 means no limit, as under `--debug`. */
  limitMs: number;
  /** Aborted when the trial is stopped from outside, as by Ctrl-C. */
  signal: AbortSignal;
  /** Shows some work as a step in the caller's report. */
  step: StepReporter['action'];
  /** For the driver to add what it sees of the agent. */
  trajectory: Trajectory;
  /** Where the agent's output and screenshots are kept, if they are. */
  folder?: string;
  scratch: Scratch;
}

/** Runs one kind of agent against a session, and says how it ended. */
export interface AgentDriver {
  /** Set for an agent outside our process. It needs a browser of its own, which we record. */
  readonly isExternal: boolean;
  /** Waits for the agent to be ready, before the trial's clock starts. If it throws, the trial is an error. */
  prepare?(): Promise<void>;
  play(turn: Turn): Promise<Ending>;
}
