import { appsOf, sharedAppsOf } from '../../../src/task/define-task.ts';
import type { TaskInstance } from '../../../src/task/instantiate.ts';
import type { Site } from '../../../src/task/site.ts';
import { AppSecrets } from '../../../src/task/app-secrets.ts';
import { AppError, messageOf } from '../../../src/util/errors.ts';
import type { Backend } from '../backend.ts';
import { withoutOrigin } from './addresses.ts';
import { App } from './app.ts';
import { proxyBackend } from './proxy-backend.ts';

/** The user's apps in one trial. */
export interface TaskApps {
  backendOf(site: Site): Backend | undefined;
  /** The path in the address of the first site's app. */
  home?: string;
  errors(): AppError[];
  close(): Promise<void>;
}

/** Starts or resets a task's apps, and plants its data. */
export async function openApps(task: TaskInstance): Promise<TaskApps> {
  const { definition, given, key, seed, secrets = new AppSecrets() } = task;
  const apps = new Map(appsOf(definition).map((app) => [app.name, new App(app, secrets.redact)]));
  const all = [...apps.values()];
  const close = async (): Promise<void> => void (await Promise.all(all.map((app) => app.close())));
  try {
    const urls = sharedAppsOf(definition);
    if (new Set(urls).size < urls.length) throw new AppError('Two of its sites have the same url.');
    // In one order for every task, so that no two trials wait for each other's app.
    for (const app of all.toSorted((one, other) =>
      (one.options.url ?? '').localeCompare(other.options.url ?? ''),
    ))
      await app.open(seed);
    const running = Object.fromEntries(
      [...apps].map(([name, { url, folder }]) => [name, { url, folder }]),
    );
    const [first] = all as [App];
    const planting = { url: first.url, folder: first.folder, apps: running, given, key, seed };
    if (definition.plant)
      await first.runHook("the task's plant", () => definition.plant?.(planting));
  } catch (error) {
    await close();
    throw new AppError(secrets.redact(messageOf(error)));
  }
  const backends = new Map([...apps].map(([name, app]) => [name, proxyBackend(app, secrets)]));
  const home = apps.get(definition.site.name)?.url;
  return {
    backendOf: ({ name }) => backends.get(name),
    home: home && withoutOrigin(home),
    errors: () => all.flatMap((app) => app.failure ?? []),
    close,
  };
}
