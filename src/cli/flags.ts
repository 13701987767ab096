import { InvalidArgumentError, Option, type Command } from 'commander';
import { PruefstandError } from '../util/errors.ts';
import { flagOf, optionsInVariables, resolveOptions, type Options } from '../run/options.ts';

type Flag = [value: string, help: string];

const GROUPS = {
  'The agent:': {
    agent: [
      '<name|file>',
      'a module, "model", "computer-use", or a built-in agent (default: reference)',
    ],
    agentCommand: ['<command>', 'a command in any language, run once a trial'],
    agentUrl: ['<url>', 'a running server, which gets one POST a trial'],
    agentServer: ['<command>', 'starts such a server once, on $PORT'],
    mcpTools: ['<sets>', 'the MCP tools: snapshot, vision, evaluate (default: the first two)'],
    agentName: ['<name>', "the agent's name in reports"],
    agentVersion: ['<version>', 'its version in reports'],
    recoverySwitch: ['', 'the command obeys "recovery", so run both projects'],
    model: ['<name>', 'the model to ask, or that yours uses; for "computer-use" PROVIDER/NAME'],
    maxSteps: ['<n>', 'the most turns for "model" (default: 30) or "computer-use" (100)'],
  },
  'The tasks:': {
    suite: ['<name>', 'only this suite; "ladder" is left out unless it is named'],
    task: ['<id>', 'only tasks with this id or beginning; may be repeated'],
    tasksDir: ['<dir>', 'your own tasks (default: pruefstand/tasks)'],
  },
  'The run:': {
    project: ['<name>', 'only recovery-on or recovery-off'],
    seeds: ['<list>', 'such as 0,7,10-12 (default: 0); "fresh" or "fresh:5" draws unseen ones'],
    levels: ['<list>', 'for tasks with levels, such as 1,2,4-6 (default: 1-8; in the audit 1-2)'],
    climb: ['', "pick each level from the task's results so far"],
    budget: ['<n>', 'the most trials of a climb (default: 8 a task)'],
    fault: ['<name>', 'inject this fault into each task, or "all"; "none" takes their own off'],
    repeat: ['<n>', 'trials for each task and seed (default: 1)'],
    timeout: ['<seconds>', "the agent's time for one trial (default: 120; it grows with a level)"],
    screenshots: ['', 'keep a picture after each step of a built-in agent'],
    headed: ['', "show the browser's window"],
    trace: ['', "keep Playwright's trace of each trial, in its folder"],
    failedIn: ['<dir>', 'only the trials that failed in this run; the result is no score'],
    maxCost: ['<usd>', 'start no more trials once the agent has reported this cost'],
    workers: ['<n>', 'trials at once (default: half the cores, at least 2)'],
    shard: ['<i/n>', 'only this part of the trials'],
    out: ['<dir>', "the run's folder (default: a new one under results/)"],
    resume: ['', 'finish the run in --out: only trials without a result are run'],
    baseline: ['<file>', 'known failures (default: baselines/<agent>.json)'],
    updateBaseline: ['', "write this run's failures into the baseline"],
    viewport: ['<WxH>', "the size of the browser's pages (default: 1280x720)"],
    browser: ['<path>', 'the Chromium to use (default: found by itself)'],
    browserArg: ['<arg>', 'a further argument for it; may be repeated'],
  },
} satisfies Record<string, Partial<Record<keyof Options, Flag>>>;

const REPEATABLE = ['task', 'project', 'fault', 'browserArg'];

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function levelNumber(text: string): number {
  if (!/^0*[1-9]\d{0,14}$/.test(text))
    throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

/** For a command that takes one level. `--levels`, as `run` spells it, means the same. */
export function addLevelFlag(command: Command, help: string): Command {
  const plural = new Option('--levels <n>').argParser(levelNumber).hideHelp();
  return command
    .option('--level <n>', help, levelNumber)
    .addOption(plural)
    .on('option:levels', (text: string) => command.setOptionValue('level', Number(text)));
}

/** For a flag that may be repeated. */
export function collect(next: string, earlier: string[] = []): string[] {
  return [...earlier, next];
}

/** Adds the flags of these options, or of all. */
export function addFlags(command: Command, names?: readonly (keyof Options)[]): Command {
  for (const [group, flags] of Object.entries(GROUPS)) {
    for (const [name, [value, help]] of Object.entries<Flag>(flags)) {
      if (names && !names.includes(name as keyof Options)) continue;
      const option = new Option(`${flagOf(name)} ${value}`.trim(), help).helpGroup(
        names ? 'Options:' : group,
      );
      if (REPEATABLE.includes(name)) option.argParser(collect);
      command.addOption(option);
      // `list` and `serve` take one level, so people will type that here too.
      if (name === 'levels') command.addOption(new Option('--level <n>').hideHelp());
    }
  }
  return command;
}

/** The flags as a layer of options, which wins over the config and the variables. */
export function layerOf({ level, ...given }: Record<string, unknown>): Record<string, unknown> {
  const flags = { levels: level, ...given };
  // An unset shell variable must not quietly widen a run to every task.
  const [empty] = Object.entries(flags).find(([, value]) => [value].flat().includes('')) ?? [];
  if (empty) throw new PruefstandError('BAD_OPTION', `${flagOf(empty)} needs a value.`);
  return flags;
}

export function optionsFromFlags(flags: Record<string, unknown>): Options {
  return resolveOptions(optionsInVariables(process.env), layerOf(flags));
}
