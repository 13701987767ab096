import { spawnSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { cut, QUOTED_LENGTH } from '../util/plain-text.ts';
import { ONLY_TRIALS } from './launcher.ts';
import { playwrightCli } from './workarounds/package-files.ts';

/** Has Playwright list a config's trials, which loads its agent and runs nothing. */
export function checkConfigAgent(config: string): string {
  const args = ['test', ONLY_TRIALS, '--config', config, '--list', '--reporter', 'list'];
  const { status, stderr } = spawnSync(process.execPath, [playwrightCli(), ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status === 0) return `the one that ${config} names loads`;
  const said = cut(stripVTControlCharacters(stderr).trim(), 0, QUOTED_LENGTH);
  throw new Error(`${config} does not load.\n${said || '`npx playwright test --list` says why.'}`);
}
