import { describeError, exitStatusOf } from '../util/errors.ts';
import { inherited, passDown } from '../util/inherited.ts';
import { readBaseline } from '../run/conclude.ts';
import { benchmarkConfig, resolveSettings } from './config.ts';
import { launchOptionsFor } from '../run/launch-options.ts';
import { endWithLauncher, tellLauncher } from './launcher-link.ts';
import type { Options } from '../run/options.ts';
import { shareSettings } from '../run/settings.ts';

endWithLauncher();

// Only the runner sees them. Its workers get the settings that it makes of them.
const { options } = inherited();
passDown({ options: undefined });
try {
  if (options !== undefined) {
    const settings = resolveSettings(options as Options);
    readBaseline(settings);
    launchOptionsFor(settings);
    shareSettings(settings);
  }
} catch (error) {
  console.error(describeError(error));
  await tellLauncher(exitStatusOf(error));
  process.exit(1);
}

// The config that `pruefstand run` uses. Its settings come from the command.
export default benchmarkConfig();
