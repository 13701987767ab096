import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

/**
 * Variables that keep Playwright's runner and workers from installing their TypeScript hooks. Each
 * import would go through those, and take over twice as long. Only for a config and specs that are compiled.
 */
export const WITHOUT_TRANSFORM = { PW_DISABLE_TS_ESM: '1' };

const MAY_HAVE_ALIASES = /\b(?:paths|baseUrl|extends|references)\b/;

/** The hooks also resolve the aliases of the nearest TypeScript config, which a user's task may import by. */
export function mayNeedTransform(folder: string): boolean {
  const config = ['tsconfig.json', 'jsconfig.json']
    .map((name) => path.join(folder, name))
    .find((file) => existsSync(file));
  if (config) return MAY_HAVE_ALIASES.test(readFileSync(config, 'utf8'));
  const parent = path.dirname(folder);
  return parent !== folder && mayNeedTransform(parent);
}
