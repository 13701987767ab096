import type { ChosenAgent } from '../run/choose-agent.ts';
import type { Options } from '../run/options.ts';
import { inherited } from '../util/inherited.ts';

/** A header for one named site, or else for the sites on which a task starts. */
export interface Header {
  name: string;
  value: string;
  site?: { name: string; origin: string };
}

/** What the command hands to the capture's config, workers and reporter. The tasks are in its plan. */
export interface CaptureSettings extends ChosenAgent {
  options: Options;
  root: string;
  folder: string;
  /** Where the paths in the task files begin. */
  dataRoot: string;
  /** A folder of storage states, one for all tasks, or `none`. */
  auth: string;
  headers: Header[];
}

export function captureSettings(): CaptureSettings {
  return inherited().capture as CaptureSettings;
}
