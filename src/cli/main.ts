import { CommanderError } from 'commander';
import '../util/closed-pipe.ts';
import { describeError, exitStatusOf } from '../util/errors.ts';
import { AdapterError } from '../eval-adapters/errors.ts';
import { EXIT } from '../util/exit-status.ts';
import { withoutControls } from '../util/plain-text.ts';
import { programFor } from './program.ts';

try {
  const program = await programFor(process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
  } else if (error instanceof AdapterError) {
    console.error(withoutControls(`[${error.code}] ${error.message}`));
    process.exitCode = EXIT.badInput;
  } else {
    console.error(describeError(error));
    process.exitCode = exitStatusOf(error);
  }
}
