import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { readRecord } from '../../src/results/stored.ts';
import { FILES } from '../../src/results/folder.ts';
import { readFormat } from '../../src/results/read-file.ts';
import { requestEvents } from '../../src/results/request-events.ts';
import type { Evidence } from './trial-page.ts';

const MOST_REQUESTS = 200;
const MOST_SCREENSHOTS = 7;
const PICTURE = /^[\w-]+\.(?:png|jpg)$/;

/** Copies a trial's last screenshots beside its page, and lists its requests. */
export function gatherEvidence(trialFolder: string, pageFolder: string): Evidence {
  const requests = requestEvents(readRecord(path.join(trialFolder, FILES.record))).map(
    ({ text }) => text,
  );
  const trajectory = path.join(trialFolder, FILES.trajectory);
  const { events = [] } = existsSync(trajectory) ? readFormat('trajectory', trajectory) : {};
  const screenshots = [
    { file: FILES.screenshot, caption: 'The page at the end' },
    ...events
      .filter(({ screenshot }) => screenshot !== FILES.screenshot)
      .toReversed()
      .map(({ screenshot = '', kind, text }) => ({
        file: screenshot,
        caption: `${kind}: ${text}`,
      })),
  ]
    .filter(({ file }) => PICTURE.test(file) && existsSync(path.join(trialFolder, file)))
    .slice(0, MOST_SCREENSHOTS);

  mkdirSync(pageFolder, { recursive: true });
  for (const { file } of screenshots)
    copyFileSync(path.join(trialFolder, file), path.join(pageFolder, file));
  const earlier = requests.length - MOST_REQUESTS;
  return {
    screenshots,
    requests:
      earlier > 0
        ? [`${earlier} earlier requests are in the record.`, ...requests.slice(earlier)]
        : requests,
  };
}
