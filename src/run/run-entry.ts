import type { TrialKey } from '../results/format.ts';
import type { RunEntry } from '../trial/store.ts';
import { sizeInWords } from '../actions/viewport.ts';
import { shellWord } from '../util/plain-text.ts';
import { timeLimitAt } from './levels.ts';
import { AGENT_OPTIONS, flagOf, optionsSchema, type Options } from './options.ts';
import { redactorFor, type Settings } from './settings.ts';

/** Options that change what happens inside a trial. */
const CARRIED = [...AGENT_OPTIONS, 'tasksDir', 'timeout'] as const;

export function reproduceCommand(
  { task, project, seed, fault, level }: TrialKey,
  options: Options,
): string {
  const defaults = optionsSchema.parse({});
  const words = ['--task', task, '--project', project, '--seeds', String(seed)];
  if (level) words.push('--levels', String(level));
  if (fault) words.push('--fault', fault);
  for (const name of CARRIED) {
    const value = options[name];
    const isFixedLimit = name === 'timeout' && level && options.isTimeoutFixed;
    if (value && (value !== defaults[name] || isFixedLimit))
      words.push(flagOf(name), ...(value === true ? [] : [String(value)]));
  }
  if (options.viewport) words.push('--viewport', sizeInWords(options.viewport));
  for (const arg of options.browserArg ?? []) words.push(`--browser-arg=${arg}`);
  return `npx pruefstand run ${words.map(shellWord).join(' ')}`;
}

/** Where a trial of this run is stored, and how it is run again. Playwright's `--timeout` gives another `timeLimit`. */
export function runEntryOf(
  settings: Settings,
  key: TrialKey,
  reruns?: number,
  timeLimit = timeLimitAt(key.level, settings.options),
): RunEntry {
  const { options } = settings;
  const isOwn = timeLimit === 0 || timeLimit === timeLimitAt(key.level, options);
  const used = isOwn ? options : { ...options, timeout: timeLimit, isTimeoutFixed: true };
  return {
    runFolder: settings.run.folder,
    key,
    reproduce: reproduceCommand(key, used),
    redact: redactorFor(settings),
    reruns,
    timeLimit: timeLimit || undefined,
  };
}
