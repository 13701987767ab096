import { existsSync } from 'node:fs';
import path from 'node:path';
import { ownTasksFolder, type Options } from '../run/options.ts';
import { AppSecrets } from '../task/app-secrets.ts';
import { proxySite, refusalOf, type ProxySiteOptions } from '../task/proxy-site.ts';
import { PruefstandError } from '../util/errors.ts';
import { shellWord } from '../util/plain-text.ts';
import { writeWhole } from '../util/write-file.ts';
import { siteFile, taskFile } from './draft-files.ts';
import { draftPlan } from './draft-plan.ts';
import { draftWrites, expectsSomething } from './draft-writes.ts';
import { entriesOf } from './entries.ts';
import { withoutRefusedTries } from './refused-tries.ts';
import { unusedName } from '../util/source-text.ts';
import { watchChore } from './watch-chore.ts';

export interface RecordOptions extends Pick<ProxySiteOptions, 'url' | 'command' | 'allowHost'> {
  start?: string;
  name?: string;
  headless?: boolean;
  options: Options;
  root: string;
}

const PLACE = 'app/recorded';

function refuse(problem: string, remedy?: string): never {
  throw new PruefstandError('BAD_OPTION', problem, remedy);
}

function checkedApp(
  { url: typed, command, allowHost, start }: RecordOptions,
  name: string,
): { site: ProxySiteOptions; start: string } {
  if (!typed === !command) refuse('Give either --url or --command.');
  const url = typed && (/^\w+:\/\//.test(typed) ? typed : `http://${typed}`);
  const refusal = url && refusalOf(url, allowHost, (host) => `--allow-host ${host}`);
  if (refusal) refuse(`--url ${refusal}.`);
  if (start && !/^\/(?![/\\])/.test(start)) refuse('--start must be a path, such as /admin/.');
  const site = proxySite({
    name,
    writes: {},
    ...(url ? { url, allowHost, reset: false } : { command }),
  }).app;
  const { pathname, search, hash } = new URL(url ?? 'http://localhost');
  return { site, start: start ?? pathname + search + hash };
}

/** Lets the user do a chore once, and writes its site and its task. It overwrites nothing. */
export async function recordTask(
  given: RecordOptions,
  done: Promise<unknown>,
  say: (line: string) => void,
): Promise<void> {
  const { options, root, headless = false } = given;
  const tasksDir = ownTasksFolder(root, options.tasksDir);
  const filesOf = (name: string): [site: string, task: string] => [
    path.join(tasksDir, '../sites', `${name}.ts`),
    path.join(tasksDir, PLACE, `${name}.ts`),
  ];
  const isTaken = (name: string): boolean => filesOf(name).some((file) => existsSync(file));
  const name = given.name ?? unusedName('chore', isTaken, '-');
  if (!/^[a-z0-9][a-z0-9-]*$/.test(name)) refuse('--name takes small letters, digits and hyphens.');
  if (isTaken(name)) refuse(`There is a task or a site "${name}" already.`, 'Give another --name.');
  const { site, start } = checkedApp(given, name);

  const secrets = new AppSecrets();
  const {
    assetHosts,
    acts: all,
    seen,
    notes,
  } = await watchChore({
    site,
    start,
    secrets,
    headless,
    options,
    done,
    say,
  });
  const acts = withoutRefusedTries(all, seen);
  const entries = entriesOf(acts, seen, secrets, name);
  const writes = draftWrites({ seen, acts, entries, secrets });
  const { lines: plan, gaps } = draftPlan(acts, entries);
  for (const note of notes) say(`Note: ${note}`);
  const checks = writes.checks.filter(expectsSomething);
  if (checks.length === 0)
    throw new PruefstandError(
      'BAD_TASK',
      `The app accepted no write with a field to check, in ${acts.length} steps. No file was written.`,
      'Wait until it has saved. For a chore that only reads, write a task that checks an answer.',
    );

  const [sitePath, taskPath] = filesOf(name);
  const choices = acts.flatMap(({ action, target, field, value }) =>
    ['select', 'check'].includes(action)
      ? `${String(target?.name ?? target?.near ?? field)} ${action === 'select' ? `"${value}"` : value === 'true' ? 'ticked' : 'not ticked'}`
      : [],
  );
  const siteModule = path.relative(path.dirname(taskPath), sitePath).replace(/ts$/, 'js');
  const parts = {
    siteModule,
    start,
    entries: [...entries.values()],
    choices,
    checks: writes.checks,
    plan,
  };
  writeWhole(sitePath, siteFile({ ...site, ...(assetHosts.length > 0 && { assetHosts }) }, writes));
  writeWhole(taskPath, taskFile({ ...parts, isWhole: gaps.length === 0 }));

  for (const file of [sitePath, taskPath]) say(`wrote    ${path.relative(root, file)}`);
  say(
    `Steps: ${acts.length}. Checked writes: ${checks.length}. A field marked free() may hold anything.`,
  );
  for (const warning of writes.warnings) say(`Note: ${warning}`);
  for (const gap of gaps) say(`Note: the plan is commented out, since it lacks ${gap}.`);
  const variables = [...entries.values()].flatMap(({ variable }) => variable ?? []);
  for (const variable of variables) say(`The password is in no file. Set ${variable} to it.`);
  const settings = variables.map((variable) => `${variable}=… `).join('');
  const folder = options.tasksDir ? ` --tasks-dir ${shellWord(options.tasksDir)}` : '';
  say(
    `\nNext: edit the goal, and run: ${settings}npx pruefstand run${folder} --task ${PLACE}/${name}`,
  );
}
