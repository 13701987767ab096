import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../util/package.ts';
import { setUpConfig } from './config-file.ts';

const TEMPLATE = path.join(PACKAGE_ROOT, 'template');
const IGNORED = ['node_modules/', '/results/', '/test-results/', '/playwright-report/'];

function copyTemplate(root: string): string[] {
  return readdirSync(TEMPLATE, { recursive: true, encoding: 'utf8' })
    .filter((source) => statSync(path.join(TEMPLATE, source)).isFile())
    .sort()
    .map((source) => {
      const name = source.replace(/^github/, '.github');
      const file = path.join(root, name);
      if (existsSync(file)) return `kept     ${name}`;
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, readFileSync(path.join(TEMPLATE, source)));
      return `wrote    ${name}`;
    });
}

function ignoreOutputs(root: string): string[] {
  const file = path.join(root, '.gitignore');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const bare = (pattern: string): string => pattern.trim().replace(/^\/|\/$/g, '');
  const present = new Set(text.split('\n').map(bare));
  const missing = IGNORED.filter((pattern) => !present.has(bare(pattern)));
  if (missing.length === 0) return [];
  appendFileSync(file, `${text && !text.endsWith('\n') ? '\n' : ''}${missing.join('\n')}\n`);
  return [`${text ? 'extended' : 'wrote   '} .gitignore`];
}

/** Adds a working example to a project, and overwrites nothing. Says what it did, line by line. */
export function initProject(root: string): string[] {
  return [...copyTemplate(root), setUpConfig(root), ...ignoreOutputs(root)];
}
