import { compileTasks } from '../src/playwright/compile.ts';
import { test } from '../src/playwright/trial-test.ts';

for (const { title, details, body } of await compileTasks()) test(title, details, body);
