import type { ChosenAgent } from '../run/choose-agent.ts';
import type { Options } from '../run/options.ts';
import { inherited } from '../util/inherited.ts';

/** What the command hands to the capture's config, workers and reporter. The tasks are in its plan. */
export interface CaptureSettings extends ChosenAgent {
  options: Options;
  root: string;
  folder: string;
  /** Where the paths in the task files begin. */
  dataRoot: string;
  /** A folder of storage states, one for all tasks, or `none`. */
  auth: string;
}

export function captureSettings(): CaptureSettings {
  return inherited().capture as CaptureSettings;
}
