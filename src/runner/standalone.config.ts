import { benchmarkConfig } from './config.ts';
import { endWithLauncher } from './follow-launcher.ts';

endWithLauncher();

// The config that `pruefstand run` uses. Its settings come from the command.
export default benchmarkConfig();
