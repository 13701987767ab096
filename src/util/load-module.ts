import { createJiti } from 'jiti';

const jiti = createJiti(import.meta.url, { nativeModules: ['pruefstand'] });

/** A user's file, in TypeScript or JavaScript, whichever module system their project uses. */
export async function importUsersFile(file: string): Promise<{ default?: unknown }> {
  const module = await jiti.import<{ default?: unknown }>(file);
  // With no default export, jiti would offer the whole module as one.
  return Object.hasOwn(module, 'default')
    ? module
    : { default: isEsModule(module) ? undefined : module };
}

function isEsModule(module: object): boolean {
  return '__esModule' in module || Symbol.toStringTag in module;
}
