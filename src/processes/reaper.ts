// Runs only when a worker has died before it could clean up: see `watchProcess`.
import { rmSync } from 'node:fs';
import type { WatchedProcess } from './watchdog.ts';
import { killTree } from './process-tree.ts';

const watched = JSON.parse(process.argv[2] ?? '') as WatchedProcess[];
for (const { root, mark } of watched) killTree(root, mark);
for (const { folder } of watched) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
