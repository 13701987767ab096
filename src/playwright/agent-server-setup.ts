import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { supervise } from '../drivers/http/supervise.ts';
import type { Settings } from '../run/settings.ts';
import { inherited, passDown } from '../util/inherited.ts';

/** A global setup, since an agent's server must outlive each worker. Gives the teardown. */
export default function setUpAgentServer(): () => Promise<void> {
  const { settings, capture } = inherited();
  const { options, root } = (capture ?? settings) as Pick<Settings, 'options' | 'root'>;
  const folder = mkdtempSync(path.join(os.tmpdir(), 'work-'));
  passDown({ serverFolder: folder });
  const stop =
    options.agentServer === undefined ? undefined : supervise(options.agentServer, root, folder);
  return async () => {
    await stop?.();
    rmSync(folder, { recursive: true, force: true });
  };
}
