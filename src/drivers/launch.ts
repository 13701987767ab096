import type { ComputerUseLaunch } from './computer-use-driver.ts';
import type { HttpLaunch } from './http/http-driver.ts';
import type { ProcessLaunch } from './process/process-driver.ts';

/** How a user's agent is reached. It is plain data, since workers inherit it. */
export type Launch = ProcessLaunch | HttpLaunch | ComputerUseLaunch;
