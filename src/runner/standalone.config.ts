import { benchmarkConfig } from './config.ts';

// The config that `pruefstand run` uses. Its settings come from the command.
export default benchmarkConfig();
