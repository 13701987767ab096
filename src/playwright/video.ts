import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { PlaywrightWorkerOptions, TestInfo, ViewportSize } from '@playwright/test';
import type { Scratch } from '../util/scratch.ts';

export interface VideoRecording {
  /** The option `recordVideo` of the browser. */
  recordVideo: { dir: string; size?: ViewportSize };
  /** Call it once the browser has closed. */
  attach(): Promise<void>;
}

/** Playwright records only the contexts that it makes itself. This follows `use.video` for ours. */
export function videoRecording(
  video: PlaywrightWorkerOptions['video'],
  testInfo: TestInfo,
  scratch: Scratch,
): VideoRecording | undefined {
  const { mode, size } = typeof video === 'string' ? { mode: video, size: undefined } : video;
  const { retry } = testInfo;
  const isRecorded: Record<string, boolean> = {
    off: false,
    'on-first-retry': retry === 1,
    'retry-with-video': retry === 1,
    'on-all-retries': retry > 0,
    'retain-on-first-failure': retry === 0,
  };
  if (isRecorded[mode] === false) return undefined;
  const dir = scratch.folder('video');
  return {
    recordVideo: { dir, size },
    async attach() {
      const isForFailures = mode.startsWith('retain') && !(mode.endsWith('retries') && retry > 0);
      if (isForFailures && testInfo.status === 'passed') return;
      for (const name of readdirSync(dir))
        await testInfo.attach('video', { path: path.join(dir, name), contentType: 'video/webm' });
    },
  };
}
