import { compileTasks } from '../src/runner/compile.ts';
import { test } from '../src/runner/fixtures.ts';

for (const { title, details, body } of await compileTasks()) test(title, details, body);
