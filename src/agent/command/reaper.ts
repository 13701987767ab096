// Runs only when a worker has died before it could clean up: see `standGuard`.
import { rmSync } from 'node:fs';
import { killTree } from './process-tree.ts';

const [root, mark, scratch] = process.argv.slice(2);
if (root && mark && scratch) {
  killTree(Number(root), mark);
  rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
}
