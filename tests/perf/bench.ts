// npm run bench [plain] [browsergym] [command] [env] [mcp] [episodes] [proxy]
import os from 'node:os';
import { describeEnvironment } from '../../src/run/plan.ts';
import { TABLE_HEAD, tableRow } from './figures.ts';
import { againstBrowserGym } from './speed/browsergym.ts';
import { againstLaunching } from './speed/command.ts';
import { envAgainstBrowserGym } from './speed/env.ts';
import { manyEpisodes } from './speed/episodes.ts';
import { againstPlaywrightMcp } from './speed/mcp.ts';
import { againstPlainPlaywright } from './speed/plain.ts';
import { againstNoProxy } from './speed/proxy.ts';
import { blankRoutes, recordSteps } from './speed/routes.ts';

const PARTS = {
  plain: againstPlainPlaywright,
  browsergym: againstBrowserGym,
  command: againstLaunching,
  env: envAgainstBrowserGym,
  mcp: againstPlaywrightMcp,
  episodes: manyEpisodes,
  proxy: againstNoProxy,
};

const asked = process.argv.slice(2);
const stranger = asked.find((name) => !Object.hasOwn(PARTS, name));
if (stranger !== undefined) {
  console.error(
    `There is no part "${stranger}". These are known: ${Object.keys(PARTS).join(', ')}.`,
  );
  process.exit(2);
}

console.log({
  ...describeEnvironment(),
  cores: os.availableParallelism(),
  cpu: os.cpus()[0]?.model,
});
const routes = await blankRoutes();
if (!['command', 'proxy'].includes(String(asked))) await recordSteps(routes);
console.log(`\nMedians, with an interval for the median ratio.\n\n${TABLE_HEAD}`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for await (const sides of measure(routes)) console.log(tableRow(sides));
}
