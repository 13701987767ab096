import { statSync } from 'node:fs';
import path from 'node:path';
import { PruefstandError } from '../util/errors.ts';
import type { Descriptor } from '../eval-adapters/descriptor.ts';
import { readImage } from '../eval-adapters/images.ts';
import { unknownSites } from '../eval-adapters/sites.ts';
import type { CaptureSettings } from './settings.ts';

type Places = Pick<CaptureSettings, 'auth' | 'dataRoot'>;

/** Only the name in a task file counts, so that it cannot point at any other file. */
export function storageStateOf({ storageState }: Descriptor, { auth }: Places): string | undefined {
  if (auth === 'none') return undefined;
  if (statSync(auth, { throwIfNoEntry: false })?.isFile()) return auth;
  return storageState && path.join(auth, path.basename(storageState));
}

export function tabsOf({ url, furtherTabs = [] }: Descriptor): string[] {
  return [url ?? '', ...furtherTabs];
}

/** Refuses, before any task is begun, what would keep one from starting. */
export function requireInputs(descriptors: readonly Descriptor[], places: Places): void {
  const sites = [...new Set(descriptors.flatMap(unknownSites))];
  if (sites.length > 0) {
    throw new PruefstandError(
      'BAD_OPTION',
      `The tasks need the addresses of these sites: ${sites.join(', ')}.`,
      'Give each with --site NAME=URL, or all in a JSON file with --sites.',
    );
  }
  for (const descriptor of descriptors) {
    const stray = tabsOf(descriptor).find(
      (tab) => !URL.canParse(tab) || !/^https?:$/.test(new URL(tab).protocol),
    );
    if (stray !== undefined)
      throw new PruefstandError(
        'BAD_FILE',
        `The task ${descriptor.taskId} starts at ${stray}, which is no http or https address.`,
      );
    const state = storageStateOf(descriptor, places);
    if (state && !statSync(state, { throwIfNoEntry: false })) {
      throw new PruefstandError(
        'BAD_FILE',
        `The task ${descriptor.taskId} signs in with ${state}, which is not there.`,
        'Name the folder of the storage states with --auth, or begin signed out with --auth none.',
      );
    }
    for (const image of descriptor.images ?? []) readImage(places.dataRoot, image);
  }
}
