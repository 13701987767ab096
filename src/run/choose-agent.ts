import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { checkCommand } from '../drivers/process/check-command.ts';
import { withoutOurVariables } from '../processes/environment.ts';
import type { ModuleDescription, ModuleSource } from '../agent/host-options.ts';
import { PruefstandError, suggestNearest } from '../util/errors.ts';
import { IS_COMPILED, PACKAGE_ROOT, packageVersion } from '../util/package.ts';
import type { Provenance } from '../results/format.ts';
import { redactor } from '../util/secrets.ts';
import { requireFile } from '../util/suggestions.ts';
import { hashAgent } from './hash-agent.ts';
import type { Options } from './options.ts';
import { chooseModel } from '../agent/computer-use/choose-model.ts';
import type { Launch } from '../drivers/launch.ts';
import { hostCommand } from '../drivers/process/process-driver.ts';
import { DEFAULT_TOOL_SETS } from '../mcp/tool-sets.ts';
import { SCRIPTED_AGENTS } from '../drivers/scripted/agents.ts';

export interface ChosenAgent extends Pick<Provenance, 'agent' | 'model'> {
  /** How a user's agent is started. A scripted agent has none. */
  launch?: Launch;
  /** What a module says that its browser needs. */
  browserArgs?: string[];
}

const LOAD_LIMIT_MS = 60_000;

/** Loads the module in a process of its own, as a trial will, and asks what it is. */
function describeModule(source: ModuleSource, root: string): ChosenAgent {
  // A pipe of its own, since the module may print, and a file would outlive a killed runner.
  const describeTo = 3;
  const [program, ...args] = hostCommand({ source, describeTo });
  const env = withoutOurVariables();
  const { output, stderr, error } = spawnSync(program, args, {
    cwd: root,
    env,
    timeout: LOAD_LIMIT_MS,
    killSignal: 'SIGKILL',
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  const said = output?.[describeTo];
  const description: ModuleDescription = said
    ? (JSON.parse(said) as ModuleDescription)
    : { problem: `it did not finish loading. ${error?.message ?? stderr.slice(-2000)}`.trim() };
  if (!('problem' in description)) return { ...description, launch: { source } };
  const where = 'file' in source ? `${source.file}: ` : '';
  throw new PruefstandError('BAD_AGENT', where + redactor(env)(description.problem));
}

function sourceOf(name: string, { model, maxSteps }: Options, root: string): ModuleSource {
  if (name === 'model') {
    if (model === undefined)
      throw new PruefstandError(
        'BAD_OPTION',
        'The model agent needs --model, the name of a model.',
      );
    return { model, maxSteps };
  }
  if (/[./\\]/.test(name)) return { file: requireFile(name, root, 'The agent') };
  const file = ['ts', 'mts', 'js', 'mjs']
    .map((ending) => `./${name}.${ending}`)
    .find((one) => existsSync(path.join(root, one)));
  const builtIn = [...SCRIPTED_AGENTS.keys(), 'model', 'computer-use'];
  throw new PruefstandError(
    'BAD_OPTION',
    `There is no agent "${name}".`,
    file
      ? `Did you mean "${file}"?`
      : (suggestNearest(name, builtIn) ??
          `Give a module's path, or one of: ${builtIn.join(', ')}.`),
  );
}

function refuseOptions(options: Options, names: (keyof Options)[], reason: string): void {
  const given = names.find((name) => options[name] !== undefined);
  if (given) throw new PruefstandError('BAD_OPTION', `The option ${given} ${reason}.`);
}

function describeComputerUse(options: Options): ChosenAgent {
  const { model = '', maxSteps } = options;
  refuseOptions(options, ['mcpTools'], 'does not apply to computer-use, which gets screenshots');
  chooseModel(model);
  const agent = {
    name: `computer-use ${model}`,
    version: packageVersion(),
    kind: 'computer-use',
    recoverySwitch: false,
  };
  return { agent, model, launch: { computerUse: model, maxSteps } };
}

/** A command or a server, if the options name one. */
function describeProgram(options: Options, root: string): ChosenAgent | undefined {
  const { agentCommand: command, agentServer: server, agentUrl: url } = options;
  const line = command ?? server;
  if (line !== undefined) checkCommand(line, root);
  const launch = command ? { command } : server ? { server } : url && { url };
  if (!launch) return undefined;
  const written = line ?? url ?? '';
  const agent = {
    name: redactor(process.env, written)(written),
    version: null,
    kind: command ? 'command' : 'server',
    recoverySwitch: options.recoverySwitch ?? false,
    tools: options.mcpTools ?? DEFAULT_TOOL_SETS,
  };
  return { agent, model: null, launch };
}

/** Finds the agent that the options name, and refuses one that could not run. */
export function chooseAgent(options: Options, root: string): ChosenAgent {
  const { agent: name = 'reference', agentName, agentVersion, model } = options;
  if (name !== 'model' && name !== 'computer-use')
    refuseOptions(options, ['maxSteps'], 'is for --agent model and --agent computer-use');
  const program = describeProgram(options, root);
  if (!program) refuseOptions(options, ['recoverySwitch'], 'is for --agent-command, or a server');

  // The host and the reaper run compiled, also where the runner itself runs from its sources.
  if (!IS_COMPILED) execFileSync(process.execPath, [path.join(PACKAGE_ROOT, 'scripts/build.js')]);

  const scripted = !program && SCRIPTED_AGENTS.get(name);
  if (scripted) {
    refuseOptions(
      options,
      ['model', 'agentName', 'agentVersion', 'mcpTools'],
      `does not apply to the built-in agent "${name}"`,
    );
    return {
      agent: { name, version: null, kind: scripted.kind, recoverySwitch: scripted.recoverySwitch },
      model: null,
    };
  }

  const chosen =
    program ??
    (name === 'computer-use'
      ? describeComputerUse(options)
      : describeModule(sourceOf(name, options, root), root));
  const { agent } = chosen;
  return {
    ...chosen,
    agent: {
      ...agent,
      name: agentName ?? agent.name,
      version: agentVersion ?? agent.version,
      tools: options.mcpTools ?? agent.tools,
      hash: hashAgent(chosen.launch, root),
    },
    model: model ?? chosen.model,
  };
}
