// Runs only when a worker has died before it could clean up: see `standGuard`.
import { rmSync } from 'node:fs';
import type { Ward } from './watchdog.ts';
import { killTree } from './process-tree.ts';

const wards = JSON.parse(process.argv[2] ?? '') as Ward[];
for (const { root, mark } of wards) killTree(root, mark);
for (const { folder } of wards) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
