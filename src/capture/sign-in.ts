import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import type { BrowserContext } from '@playwright/test';
import { z } from 'zod';
import { SITES_WITH_ACCOUNTS } from '../eval-adapters/benchmarks/webarena-verified.ts';
import type { PlannedCapture } from '../eval-adapters/bundle.ts';
import { addressOf, plainName, tabsOf } from '../eval-adapters/sites.ts';
import { PruefstandError } from '../util/errors.ts';
import { readJsonFile } from '../util/read-file.ts';
import type { CaptureSettings, Header } from './settings.ts';

export type Credentials = Pick<CaptureSettings, 'auth' | 'headers'>;
type StorageState = Awaited<ReturnType<BrowserContext['storageState']>>;

const HEADER = /^(?:(?<site>[\w.-]+)=)?(?<name>[\w!#$%&'*+.^`|~-]+):\s*(?<value>[\t -~]*)$/;

export function parseHeader(written: string, sites?: Record<string, string>): Header {
  const { site, name, value = '' } = HEADER.exec(written)?.groups ?? {};
  // The text is not repeated, since it may hold a password.
  if (!name) throw new PruefstandError('BAD_OPTION', '--header must be like "[SITE=]Name: value".');
  if (!site) return { name, value };
  const address = addressOf(site, sites);
  if (address)
    return { name, value, site: { name: plainName(site), origin: new URL(address).origin } };
  throw new PruefstandError(
    'BAD_OPTION',
    `--header names the site "${site}", and --site does not.`,
  );
}

/** Only the name in a task file counts, so that it cannot point at any other file. */
function stateFilesOf(
  { descriptor, verified }: PlannedCapture,
  { auth, headers }: Credentials,
): string[] {
  if (auth === 'none') return [];
  if (statSync(auth, { throwIfNoEntry: false })?.isFile()) return [auth];
  const { storageState, sites = [] } = descriptor;
  const needing =
    storageState || verified ? sites.filter((site) => SITES_WITH_ACCOUNTS.includes(site)) : [];
  const hasHeader = (site: string): boolean =>
    headers.some((header) => (header.site?.name ?? site) === site);
  const fileOf = (names: string): string => path.join(auth, `${names}_state.json`);

  if (storageState) {
    const named = path.join(auth, path.basename(storageState));
    return existsSync(named) || needing.length === 0 || !needing.every(hasHeader) ? [named] : [];
  }
  const joint = fileOf([...needing].sort().join('.'));
  if (existsSync(joint)) return [joint];
  return needing.filter((site) => existsSync(fileOf(site)) || !hasHeader(site)).map(fileOf);
}

const stateSchema = z.object({
  cookies: z.array(z.looseObject({})).default([]),
  origins: z.array(z.looseObject({})).default([]),
});

/** What the task's browser begins with. It refuses a task that needs a sign-in and has none. */
export function storageStateOf(task: PlannedCapture, credentials: Credentials): StorageState {
  const states = stateFilesOf(task, credentials).map((file) => {
    if (!existsSync(file)) {
      throw new PruefstandError(
        'BAD_FILE',
        `The task ${task.descriptor.taskId} signs in with ${file}, which is not there.`,
        'Name the folder of the storage states with --auth, sign in by --header, or begin signed out with --auth none.',
      );
    }
    const { data } = stateSchema.safeParse(readJsonFile(file));
    if (!data) throw new PruefstandError('BAD_FILE', `${file} is no Playwright storage state.`);
    return data as StorageState;
  });
  return {
    cookies: states.flatMap(({ cookies }) => cookies),
    origins: states.flatMap(({ origins }) => origins),
  };
}

/** A header may hold a password, so a request to any other origin does not get it. */
export async function signIn(
  context: BrowserContext,
  task: PlannedCapture,
  credentials: Credentials,
): Promise<void> {
  const state = storageStateOf(task, credentials);
  if (state.cookies.length + state.origins.length > 0) await context.setStorageState(state);
  const starts = tabsOf(task.descriptor).map((tab) => new URL(tab).origin);
  for (const { name, value, site } of credentials.headers) {
    await context.route(
      ({ origin }) => (site ? [site.origin] : starts).includes(origin),
      (route, request) => route.fallback({ headers: { ...request.headers(), [name]: value } }),
    );
  }
}
