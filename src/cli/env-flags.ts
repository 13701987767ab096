import type { Command } from 'commander';
import {
  envSettingsOf,
  SHARED_OPTIONS,
  type EnvOptions,
  type EnvSettings,
} from '../env/options.ts';
import type { Options } from '../run/options.ts';
import { addFlags, optionsFromFlags } from './flags.ts';

export type EnvFlags = Pick<EnvOptions, 'observe' | 'maxSteps' | 'timeout' | 'idleTimeout'> &
  Record<string, unknown>;

/** The flags that `env` and `mcp` share. */
export function addEnvFlags(command: Command, more: readonly (keyof Options)[] = []): Command {
  return addFlags(command, [...SHARED_OPTIONS, ...more])
    .option('--timeout <seconds>', 'the time for one episode (default: no limit)', Number)
    .option(
      '--idle-timeout <seconds>',
      'an episode ends after so long without a step (default: 600)',
      Number,
    );
}

export function envSettingsFrom({
  observe,
  maxSteps,
  timeout,
  idleTimeout,
  ...flags
}: EnvFlags): EnvSettings {
  return {
    ...envSettingsOf({ observe, maxSteps, timeout, idleTimeout }),
    options: optionsFromFlags(flags),
  };
}

/** Resolves on Ctrl-C or another request to stop. A second one ends the process at once. */
export function untilStopped(): Promise<unknown> {
  return new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop);
  });
}
