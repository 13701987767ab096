// Makes a fresh clone ready to run: the locked packages, the build and a browser.
// It runs before anything is installed, so it is plain JavaScript and imports only Node's modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

const root = new URL('..', import.meta.url);

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  const file = new URL(lockFile, root);
  if (!existsSync(file)) return {};
  return /** @type {{ packages: Packages }} */ (JSON.parse(readFileSync(file, 'utf8'))).packages;
}

/** @returns {boolean} */
function lockedPackagesAreInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([place, { version, optional }]) =>
      !place || optional === true || installed[place]?.version === version,
  );
}

if (parseInt(process.versions.node) < 20) {
  console.error(`Pruefstand needs Node 20 or newer, and this is ${process.version}.`);
  process.exit(2);
}

if (!lockedPackagesAreInstalled()) {
  console.error('Installing the locked packages.');
  const options = { cwd: fileURLToPath(root), shell: true, stdio: [0, 2, 2] };
  if (spawnSync('npm ci --include=dev --ignore-scripts', options).status !== 0) process.exit(2);
}

await import('./build.js');

const { ensureBrowser } = /** @type {typeof import('../src/browser/install.ts')} */ (
  await import(new URL('dist/src/browser/install.js', root).href)
);
try {
  await ensureBrowser(process.env.PRUEFSTAND_BROWSER);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
}
