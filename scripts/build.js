// Compiles into `dist`, unless that is already made from today's sources.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = path.join(root, 'dist');
const stamp = path.join(dist, '.sources');
const VENDORED = ['klaro/dist/klaro.js', 'klaro/LICENSE'];
const BUNDLED = ['preact', 'anser', 'diff'];
const FOLDERS = ['src', 'fixtures-server', 'tasks', 'reporters', 'scripts', 'gates/versions'];

/** @returns {string[]} */
function sourceFiles() {
  return FOLDERS.flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => path.join(parentPath, name).slice(root.length))
    .sort();
}

/** A page that is opened from disk cannot load modules, so the viewer is one script and one style sheet. */
async function bundleViewer() {
  const { build } = await import('esbuild');
  const licences = BUNDLED.map(
    (name) => `${name}:\n${readFileSync(path.join(root, 'node_modules', name, 'LICENSE'), 'utf8')}`,
  );
  await build({
    absWorkingDir: root,
    entryPoints: ['reporters/viewer/main.tsx', 'reporters/viewer/main.css'],
    outdir: 'dist/reporters/viewer',
    bundle: true,
    minify: true,
    footer: { js: `/*\n${licences.join('\n')}*/` },
  });
}

const files = sourceFiles();
const hash = createHash('sha256');
for (const file of [
  ...files,
  'tests/tasks.spec.ts',
  'tests/capture.spec.ts',
  'tsconfig.json',
  'tsconfig.build.json',
]) {
  hash.update(file).update(readFileSync(path.join(root, file)));
}
const digest = hash.digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== digest) {
  console.error('Building.');
  rmSync(dist, { recursive: true, force: true });
  const compiler = path.join(root, 'node_modules/@typescript/native/bin/tsc');
  execFileSync(process.execPath, [compiler, '-p', 'tsconfig.build.json'], {
    cwd: root,
    stdio: [0, 2, 2],
  });
  for (const file of files.filter((name) => !/\.ts$|^scripts|^reporters.viewer/.test(name))) {
    cpSync(path.join(root, file), path.join(dist, file));
  }
  await bundleViewer();
  for (const file of VENDORED)
    cpSync(path.join(root, 'node_modules', file), path.join(dist, 'vendor', file));
  execFileSync(process.execPath, [path.join(dist, 'scripts/write-generated.js')], {
    stdio: [0, 2, 2],
  });
  rmSync(path.join(dist, 'scripts'), { recursive: true });
  writeFileSync(stamp, digest);
}
