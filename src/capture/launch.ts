import { statSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { PruefstandError } from '../util/errors.ts';
import type { CapturePlan } from '../eval-adapters/bundle.ts';
import { isVerifiedRow } from '../eval-adapters/benchmarks/webarena-verified.ts';
import { webArena } from '../eval-adapters/benchmarks/webarena.ts';
import type { Adapter, Descriptor, RawRow, RowOptions } from '../eval-adapters/descriptor.ts';
import { dryRunRows, RowHash, type DryRunOptions } from '../eval-adapters/dry-run.ts';
import { splitFiles } from '../eval-adapters/read-files.ts';
import {
  bundleName,
  readCapturePlan,
  requireEmptyFolder,
  writePlan,
} from '../eval-adapters/store.ts';
import { agentDifferences } from '../results/differences.ts';
import { chooseAgent } from '../run/choose-agent.ts';
import { launchOptionsFor } from '../run/launch-options.ts';
import { startRunner } from '../playwright/launcher.ts';
import type { Options } from '../run/options.ts';
import { describeEnvironment, nameRun } from '../run/plan.ts';
import { requireNoRunner } from '../run/lock.ts';
import { SCRIPTED_AGENTS } from '../drivers/scripted/agents.ts';
import { hashOf } from '../util/source-files.ts';
import { requireSupportedSystem } from '../util/system.ts';
import { requireInputs } from './inputs.ts';
import { parseHeader } from './sign-in.ts';
import type { CaptureSettings } from './settings.ts';

export interface CaptureRequest extends DryRunOptions {
  adapter: Adapter;
  files: [string, ...string[]];
  /** Only the tasks with these ids. */
  ids?: string[];
  dataRoot?: string;
  auth?: string;
  /** As they were typed. */
  headers?: string[];
}

function chooseTasks({ adapter, files, ids, limit, sites }: CaptureRequest): {
  tasks: CapturePlan['tasks'];
  hash: string;
} {
  const rows = new RowHash();
  const verified = new Set<Descriptor>();
  function toDescriptor(row: RawRow, options?: RowOptions): Descriptor {
    const descriptor = adapter.toDescriptor(row, options);
    if (adapter === webArena && isVerifiedRow(row)) verified.add(descriptor);
    return descriptor;
  }
  const { descriptors } = dryRunRows({ ...adapter, toDescriptor }, rows.of(splitFiles(files)), {
    sites,
    limit: ids ? undefined : limit,
  });
  const stranger = ids?.find((id) => !descriptors.some(({ taskId }) => taskId === id));
  if (stranger !== undefined)
    throw new PruefstandError('BAD_OPTION', `The files have no task with the id "${stranger}".`);
  const tasks = descriptors
    .map((descriptor, at) => ({
      name: bundleName(descriptor, at),
      descriptor,
      verified: verified.has(descriptor) || undefined,
    }))
    .filter(({ descriptor }) => !ids || ids.includes(descriptor.taskId))
    .slice(0, limit);
  if (tasks.length === 0)
    throw new PruefstandError('NO_TRIALS', `There is no task in ${files.join(', ')}.`);
  // A part of a benchmark is another task set than the whole.
  return { tasks, hash: hashOf([rows.digest(), tasks.map(({ name }) => name)]) };
}

function requireSamePlan(folder: string, plan: CapturePlan): void {
  requireNoRunner(folder);
  const begun = readCapturePlan(folder);
  const descriptorsOf = ({ tasks }: CapturePlan): Descriptor[] =>
    tasks.map((task) => task.descriptor);
  const differences = [
    ...agentDifferences(begun.provenance, plan.provenance),
    begun.provenance.taskSetHash !== plan.provenance.taskSetHash &&
      'task set: the files, or the tasks chosen from them',
    !isDeepStrictEqual(descriptorsOf(begun), descriptorsOf(plan)) &&
      'tasks: their instructions or addresses',
    !isDeepStrictEqual(begun.shard, plan.shard) && 'shard',
  ].filter(Boolean);
  if (differences.length > 0)
    throw new PruefstandError(
      'DIFFERENT_RUNS',
      `The capture in ${folder} differs from this call.\n  ${differences.join('\n  ')}`,
    );
}

/** Plans a capture, and has Playwright's runner carry it out. Gives the exit status. */
export async function launchCapture(request: CaptureRequest, options: Options): Promise<number> {
  requireSupportedSystem();
  const root = process.cwd();
  const { tasks, hash } = chooseTasks(request);
  const dataRoot = path.resolve(request.dataRoot ?? path.dirname(request.files[0]));
  if (
    request.auth !== undefined &&
    request.auth !== 'none' &&
    !statSync(request.auth, { throwIfNoEntry: false })
  )
    throw new PruefstandError('BAD_OPTION', `There is no ${request.auth}, which --auth names.`);
  const auth =
    request.auth === 'none'
      ? request.auth
      : path.resolve(request.auth ?? path.join(dataRoot, '.auth'));
  const headers = (request.headers ?? []).map((header) => parseHeader(header, request.sites));
  requireInputs(tasks, { auth, headers, dataRoot });

  const chosen = chooseAgent(options, root);
  if (!chosen.launch && !SCRIPTED_AGENTS.get(chosen.agent.name)?.anywhere) {
    throw new PruefstandError(
      'BAD_AGENT',
      `The agent "${chosen.agent.name}" can only work on local tasks.`,
      'Name yours with --agent, --agent-command or --agent-url.',
    );
  }
  launchOptionsFor({ ...chosen, options });

  const plan: CapturePlan = {
    format: 'pruefstand-capture/1',
    provenance: {
      agent: chosen.agent,
      model: chosen.model,
      environment: describeEnvironment(),
      taskSetHash: hash,
    },
    shard: options.shard ?? null,
    tasks,
    scoreClaim: null,
  };
  if (options.resume && options.out === undefined)
    throw new PruefstandError(
      'BAD_OPTION',
      '--resume needs --out, the folder of the capture to finish.',
    );
  const folder =
    options.out === undefined
      ? nameRun(root, `${request.adapter.name} ${chosen.agent.name}`).folder
      : path.resolve(options.out);
  if (options.resume) requireSamePlan(folder, plan);
  else {
    requireEmptyFolder(
      folder,
      'Choose another folder with --out, or finish that capture with --resume.',
    );
    writePlan(folder, plan);
  }
  const settings: CaptureSettings = { ...chosen, options, root, folder, dataRoot, auth, headers };
  return startRunner('src/capture/capture.config', { capture: settings });
}
