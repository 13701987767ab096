import { existsSync } from 'node:fs';
import path from 'node:path';
import { Argument, InvalidArgumentError, type Command } from 'commander';
import { z } from 'zod';
import { describeIssues, PruefstandError } from '../util/errors.ts';
import { adapterFor, BENCHMARKS } from '../eval-adapters/benchmarks/all.ts';
import { dryRunRows } from '../eval-adapters/dry-run.ts';
import { LAYOUTS, type LayoutName } from '../eval-adapters/export/layouts.ts';
import { splitFiles } from '../eval-adapters/read-files.ts';
import { EXIT } from '../util/exit-status.ts';
import { readJsonFile } from '../util/read-file.ts';
import { asOneLine } from '../util/plain-text.ts';
import { FILES } from '../results/folder.ts';
import { AGENT_OPTIONS } from '../run/options.ts';
import { addFlags, collect, optionsFromFlags } from './flags.ts';

interface SiteFlags {
  site?: string[];
  sites?: string;
}

type Files = [string, ...string[]];

function wholeNumber(written: string): number {
  if (!/^[1-9]\d*$/.test(written))
    throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(written);
}

function sitesFrom({ site = [], sites }: SiteFlags): Record<string, string> {
  const schema = z.record(
    z.string().min(1),
    z.url({ protocol: /^https?$/, error: 'must be an http or https address' }),
  );
  const checked = (given: unknown, source: string): Record<string, string> => {
    const { data, error } = schema.safeParse(given);
    if (error) throw new PruefstandError('BAD_OPTION', `${source}: ${describeIssues(error)}`);
    return data;
  };
  const pairs = site.map((pair) => [pair.split('=')[0], pair.split('=').slice(1).join('=')]);
  return {
    ...(sites && checked(readJsonFile(sites), sites)),
    ...checked(Object.fromEntries(pairs), '--site NAME=URL'),
  };
}

function withTaskFiles(command: Command): Command {
  return command
    .argument('<benchmark>', BENCHMARKS.join(', '))
    .argument('<files...>', "the benchmark's task files")
    .option(
      '--site <name=url>',
      'the address of a site that the tasks name; may be repeated',
      collect,
    )
    .option('--sites <file>', 'a JSON file of such names and addresses');
}

function say(lines: readonly string[]): void {
  console.log(lines.map(asOneLine).join('\n'));
}

function addDryRun(adapter: Command): void {
  withTaskFiles(adapter.command('dry-run'))
    .description('experimental: read task files, and show what an agent would be given')
    .option('--limit <n>', 'only the first tasks', wholeNumber)
    .option('--json', 'as { adapter, total, materialised, descriptors, scoreClaim }')
    .action(
      (benchmark: string, files: Files, flags: SiteFlags & { limit?: number; json?: true }) => {
        const result = dryRunRows(adapterFor(benchmark), splitFiles(files), {
          limit: flags.limit,
          sites: sitesFrom(flags),
        });
        const { descriptors, total, materialised, repeatedIds } = result;
        if (flags.json) console.log(JSON.stringify(result, null, 2));
        else
          say([
            ...descriptors.map(
              ({ taskId, url, instruction }) =>
                `${taskId}  ${url ?? '(no address)'}  ${instruction}`,
            ),
            `Experimental. Rows: ${total}. Descriptors: ${materialised}. Nothing was run or graded.`,
            ...(repeatedIds
              ? [`These ids come more than once, and each row is kept: ${repeatedIds.join(', ')}`]
              : []),
          ]);
      },
    );
}

function addCapture(adapter: Command): void {
  addFlags(withTaskFiles(adapter.command('capture')), [
    ...AGENT_OPTIONS,
    'timeout',
    'workers',
    'shard',
    'out',
    'resume',
    'viewport',
    'browser',
    'browserArg',
  ])
    .description(
      "experimental: run an agent on the tasks, and keep each one's trajectory as a bundle",
    )
    .option('--limit <n>', 'only the first tasks', wholeNumber)
    .option('--id <id>', 'only the task with this id; may be repeated', collect)
    .option(
      '--root <dir>',
      "where the paths of input images begin (default: the first file's folder)",
    )
    .option(
      '--auth <path>',
      'a folder of storage states, one for all tasks, or "none" (default: <root>/.auth)',
    )
    .option(
      '--header <header>',
      'send "[SITE=]Name: value" to that site, or to those that a task starts on; may be repeated',
      collect,
    )
    .action(
      async (
        benchmark: string,
        files: Files,
        all: SiteFlags & {
          limit?: number;
          id?: string[];
          root?: string;
          auth?: string;
          header?: string[];
        },
      ) => {
        const { site, sites, limit, id, root, auth, header, ...flags } = all;
        const { launchCapture } = await import('../capture/launch.ts');
        const order = {
          adapter: adapterFor(benchmark),
          files,
          sites: sitesFrom({ site, sites }),
          limit,
          ids: id,
          dataRoot: root,
          auth,
          headers: header,
        };
        process.exitCode = await launchCapture(order, optionsFromFlags(flags));
      },
    );
}

function addConvert(adapter: Command): void {
  withTaskFiles(adapter.command('convert'))
    .description("experimental: turn Mind2Web's recorded demonstrations into bundles")
    .requiredOption('--out <dir>', 'a new folder for the bundles')
    .action(async (benchmark: string, files: Files, flags: SiteFlags & { out: string }) => {
      if (adapterFor(benchmark).name !== 'mind2web')
        throw new PruefstandError('BAD_OPTION', 'Only mind2web has recorded demonstrations.');
      const { convertDemonstrations } = await import('../eval-adapters/demonstrations.ts');
      say([
        `Experimental. Bundles in ${flags.out}: ${convertDemonstrations(files, flags.out, { sites: sitesFrom(flags) })}.`,
      ]);
    });
}

function addExport(adapter: Command): void {
  adapter
    .command('export')
    .description('experimental: write bundles in the layout that an evaluator reads')
    .addArgument(new Argument('<layout>', 'the layout').choices(Object.keys(LAYOUTS)))
    .argument('<dirs...>', "a capture or its shards; for atif also a local run's folder")
    .requiredOption('--out <dir>', 'a new folder for the export')
    .action(async (layout: LayoutName, folders: string[], { out }: { out: string }) => {
      const { exportBundles } = await import('../eval-adapters/export/export.ts');
      const isLocal =
        layout === 'atif' && folders.every((folder) => existsSync(path.join(folder, FILES.plan)));
      const read = isLocal
        ? (await import('../capture/local-bundles.ts')).localBundles
        : (await import('../eval-adapters/store.ts')).readCaptures;
      const { exported, leftOut, notes } = exportBundles(layout, read(folders), out);
      say([
        ...notes.map(({ taskId, remark }) => `Note on ${taskId}: ${remark}.`),
        ...leftOut.map(({ taskId, reason }) => `Left out ${taskId}: ${reason}.`),
        `Experimental. Tasks written to ${out}: ${exported.length}. Left out: ${leftOut.length}. Nothing was graded.`,
      ]);
      process.exitCode = leftOut.length > 0 ? EXIT.incomplete : EXIT.fine;
    });
}

export function addCommand(program: Command): void {
  const adapter = program
    .command('adapter')
    .description('experimental: capture trajectories for outside benchmarks, which we never grade');
  for (const add of [addDryRun, addCapture, addConvert, addExport]) add(adapter);
}
