import { Env } from './env.ts';
import { Episodes } from './episodes.ts';
import { envSettingsOf, type EnvOptions } from './options.ts';

export type { Action } from '../actions/action.ts';
export type { Env, EpisodeInfo, Observation, StepResult } from './env.ts';
export { TRAINING_SEEDS, type EnvOptions, type ResetOptions } from './options.ts';

/**
 * Opens an env with a browser of its own. Close it when you are done.
 *
 * @example
 * const env = await openEnv({ observe: ['snapshot', 'screenshot'], out: 'results/mine' });
 * const { observation } = await env.reset({ task: 'ablation/forms/sign-in', seed: 7 });
 * await env.step({ action: 'click', ref: 'e5' });
 * const { reward, info } = await env.step({ action: 'finish' });
 * await env.close();
 */
export async function openEnv(options: EnvOptions = {}): Promise<Env> {
  const episodes = new Episodes(envSettingsOf(options));
  await episodes.pool.browser();
  episodes.pool.prepare();
  return new Env(episodes, () => episodes.close());
}
