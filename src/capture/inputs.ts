import { PruefstandError } from '../util/errors.ts';
import type { PlannedCapture } from '../eval-adapters/bundle.ts';
import { readImage } from '../eval-adapters/images.ts';
import { tabsOf, unknownSites } from '../eval-adapters/sites.ts';
import { storageStateOf, type Credentials } from './sign-in.ts';

/** Refuses, before any task is begun, what would keep one from starting. */
export function requireInputs(
  tasks: readonly PlannedCapture[],
  places: Credentials & { dataRoot: string },
): void {
  const sites = [...new Set(tasks.flatMap(({ descriptor }) => unknownSites(descriptor)))];
  if (sites.length > 0) {
    throw new PruefstandError(
      'BAD_OPTION',
      `The tasks need the addresses of these sites: ${sites.join(', ')}.`,
      'Give each with --site NAME=URL, or all in a JSON file with --sites.',
    );
  }
  for (const task of tasks) {
    const { descriptor } = task;
    const stray = tabsOf(descriptor).find(
      (tab) => !URL.canParse(tab) || !/^https?:$/.test(new URL(tab).protocol),
    );
    if (stray !== undefined)
      throw new PruefstandError(
        'BAD_FILE',
        `The task ${descriptor.taskId} starts at ${stray}, which is no http or https address.`,
      );
    storageStateOf(task, places);
    for (const image of descriptor.images ?? []) readImage(places.dataRoot, image);
  }
}
