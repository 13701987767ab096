import { createRequire } from 'node:module';

/** The script behind `npx playwright`. */
export function playwrightCli(): string {
  return createRequire(import.meta.url).resolve('@playwright/test/cli');
}

export function playwrightVersion(): string {
  return (createRequire(import.meta.url)('@playwright/test/package.json') as { version: string })
    .version;
}
