/** A user's file, or the built-in model agent. */
export type ModuleSource = { file: string } | { model: string; maxSteps?: number };

/** The host's one argument. Nothing in it may name the task. */
export interface HostOptions {
  source: ModuleSource;
  /** Only load the agent, and write what it is to this file descriptor. */
  describeTo?: number;
  timelineFile?: string;
  /** Gets what the agent was waiting for when its time was up. */
  waitFile?: string;
  traceFile?: string;
  /** For Playwright's own files, which it would leave behind, since the host never disconnects. */
  clientFolder?: string;
  /** Where the first tab is. Over CDP the tabs come in any order. */
  pageUrl?: string;
  /** The size that the browser was given, which a client over CDP is not told. */
  viewport?: { width: number; height: number } | null;
}

export type ModuleDescription =
  | { problem: string }
  | {
      agent: {
        name: string;
        version: string | null;
        kind: 'module' | 'planner';
        recoverySwitch: boolean;
      };
      model: string | null;
      browserArgs?: string[];
    };
