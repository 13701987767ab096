import { describeError, exitStatusOf } from '../util/errors.ts';
import { readBaseline } from '../run/conclude.ts';
import { benchmarkConfig, resolveSettings } from './config.ts';
import { requireBrowser } from '../browser/find.ts';
import { endWithLauncher, OPTIONS_VARIABLE, tellLauncher } from './launcher-link.ts';
import type { Options } from '../run/options.ts';
import { shareSettings } from '../run/settings.ts';

endWithLauncher();

const options = process.env[OPTIONS_VARIABLE];
delete process.env[OPTIONS_VARIABLE];
try {
  if (options !== undefined) {
    const settings = resolveSettings(JSON.parse(options) as Options);
    readBaseline(settings);
    requireBrowser(settings.options.browser);
    shareSettings(settings);
  }
} catch (error) {
  console.error(describeError(error));
  await tellLauncher(exitStatusOf(error));
  process.exit(1);
}

// The config that `pruefstand run` uses. Its settings come from the command.
export default benchmarkConfig();
