import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test as base } from '@playwright/test';
import { PACKAGE_ROOT } from '../../src/util/package.ts';
import { readJson, start } from '../self/support/processes.ts';

/** A newcomer's empty folder, in which the packed package can be imported and started. */
export interface Project {
  write(file: string, content: string): void;
  /** Stops at the first command that fails. */
  shell(script: string, env?: Record<string, string>): ReturnType<typeof start>;
}

// The real one costs half a second a call, and would ask the registry for a command that is missing.
const NPX = 'npx() { "$@"; }';

async function succeeds(cwd: string, command: string, ...args: string[]): Promise<void> {
  const { status, output } = await start(command, args, { cwd });
  expect(status, output).toBe(0);
}

function link(target: string, place: string): void {
  mkdirSync(path.dirname(place), { recursive: true });
  symlinkSync(target, place);
}

/** What `npm install` would leave. Only declared dependencies are linked, so a missing one shows. */
async function install(root: string): Promise<void> {
  await succeeds(PACKAGE_ROOT, 'npm', 'pack', '--silent', '--pack-destination', root);
  const [tarball = ''] = readdirSync(root);
  const modules = path.join(root, 'node_modules');
  const unpacked = path.join(modules, 'pruefstand');
  mkdirSync(unpacked, { recursive: true });
  await succeeds(root, 'tar', '-xzf', tarball, '-C', unpacked, '--strip-components=1');

  const { bin, dependencies, peerDependencies } = readJson(path.join(unpacked, 'package.json'));
  const ours = (name: string) => path.join(PACKAGE_ROOT, 'node_modules', name);
  const tools = ['.bin/playwright', '.bin/tsc', '.bin/tsc6', '@types/node'];
  for (const name of [...Object.keys({ ...dependencies, ...peerDependencies }), ...tools]) {
    link(ours(name), path.join(modules, name));
  }
  link(path.join(unpacked, bin.pruefstand), path.join(modules, '.bin/pruefstand'));
}

export const test = base.extend<{ project: Project }, { installed: string }>({
  installed: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // Outside the checkout, so that nothing else is found in our own node_modules.
      const root = mkdtempSync(path.join(os.tmpdir(), 'manual-'));
      try {
        await install(root);
        await use(root);
      } finally {
        rmSync(root, { recursive: true });
      }
    },
    { scope: 'worker', timeout: 300_000 },
  ],

  project: async ({ installed }, use) => {
    const cwd = mkdtempSync(path.join(installed, 'project-'));
    const PATH = [path.join(installed, 'node_modules/.bin'), process.env.PATH].join(path.delimiter);
    const started: ReturnType<typeof start>[] = [];
    const project: Project = {
      write(file, content) {
        mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
        writeFileSync(path.join(cwd, file), content);
      },
      shell(script, env) {
        const shell = start('bash', ['-euo', 'pipefail', '-c', `${NPX}\n${script}`], {
          cwd,
          detached: true,
          env: { PATH, PRUEFSTAND_WORKERS: '1', no_proxy: '127.0.0.1', ...env },
        });
        started.push(shell);
        return shell;
      },
    };
    // As `npm install` writes it in an empty folder: with no "type".
    project.write('package.json', '{}');
    await use(project);

    for (const { child } of started) {
      const running = child.exitCode === null && child.signalCode === null;
      if (running && child.pid) process.kill(-child.pid, 'SIGINT');
    }
    await Promise.all(started);
  },
});
