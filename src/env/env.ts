import path from 'node:path';
import type { Action } from '../actions/action.ts';
import type { ActionRecord, Controller } from '../actions/controller.ts';
import { readActions } from '../actions/read-actions.ts';
import type { View } from '../actions/screen.ts';
import { keepReport, keepUsage, totalUsage } from '../agent/read-report.ts';
import type { CheckResult } from '../oracle/check-result.ts';
import type { Outcome } from '../results/format.ts';
import { isScored } from '../results/trials.ts';
import { atLevel, STEPS_AT_LEVEL_1 } from '../task/levels.ts';
import type { Brief } from '../trial/session.ts';
import type { Ending, Verdict } from '../trial/verdict.ts';
import { PruefstandError, reasonOf } from '../util/errors.ts';
import { inTurn } from '../util/in-turn.ts';
import { unlessAborted } from '../util/unless-aborted.ts';
import type { Episode } from './episode.ts';
import type { Episodes } from './episodes.ts';
import type { ResetOptions } from './options.ts';

/** All that the agent gets. Nothing in it names the task or the seed, or tells of the checks. */
export interface Observation extends View {
  goal: string;
  /** The site's own day, as YYYY-MM-DD. */
  today?: string;
  /** The names of the files that can be uploaded. */
  files: string[];
  /** Where the pointer is, if the action asked. */
  pointer?: { x: number; y: number };
  /** Why the last action was refused, or failed. */
  error?: string;
}

/** For the trainer, and not for the agent. */
export interface EpisodeInfo {
  task: string;
  seed: number;
  /** For a task with levels. */
  level?: number;
  /** These are set once the episode is done. */
  outcome?: Outcome;
  checks?: CheckResult[];
  /** The share of checkpoints that are right, less harm done, where the task has some. */
  progress?: number;
  /** Why it ended, where the agent did not finish it. */
  reason?: string;
}

/** What `reset` and `step` give. */
export interface StepResult {
  observation: Observation;
  /** 0 until the end, and then 1 for a pass. It is null after an error of ours, which must not be learnt from. */
  reward: 0 | 1 | null;
  done: boolean;
  /** Whether a limit on time or steps ended it. */
  truncated: boolean;
  info: EpisodeInfo;
}

interface Playing {
  episode: Episode;
  controller: Controller;
  brief: Brief;
  steps: number;
  seen: View & Pick<Observation, 'pointer'>;
}

const MOST_STEPS = 1000;

const NOTHING: View = { url: '', title: '', tabs: [], snapshot: '', boxes: {}, downloads: [] };

/** A session and a browser behind `reset` and `step`. Open one with `openEnv`. */
export class Env {
  readonly #episodes: Episodes;
  readonly #afterClose: (() => Promise<unknown>) | undefined;
  readonly #enqueue = inTurn();
  #playing: Playing | undefined;
  #closing: Promise<void> | undefined;

  constructor(episodes: Episodes, afterClose?: () => Promise<unknown>) {
    this.#episodes = episodes;
    this.#afterClose = afterClose;
  }

  /** Begins an episode. One that is still open is judged as it stands. */
  reset(options: ResetOptions = {}): Promise<StepResult> {
    return this.#enqueue(async () => {
      if (this.#closing) throw new PruefstandError('BAD_STEP', 'The env is closed.');
      const begin = await this.#episodes.prepare(options);
      await this.#leave({ how: 'finished' });
      const episode = await begin();
      const playing = (this.#playing = {
        episode,
        ...(await episode.started),
        steps: 0,
        seen: NOTHING,
      });
      const error = await this.#look(playing);
      if (playing.episode.session.options.folder) {
        const { seen } = playing;
        episode.log({ at: Date.now(), url: seen.url, description: 'start' }, seen);
      }
      this.#episodes.pool.prepare();
      return this.#resultOf(playing, error);
    });
  }

  /**
   * Takes an action, a batch of them, or a vendor's computer-use action as it comes. It returns when
   * the page has settled. A bad action sets `observation.error`, and the episode goes on.
   */
  step(action: Action | object): Promise<StepResult> {
    return this.#enqueue(async () => {
      const playing = this.#playing;
      if (!playing)
        throw new PruefstandError('BAD_STEP', 'No episode is open.', 'Call reset first.');
      const { episode } = playing;
      episode.touch();
      const error = episode.over.aborted ? undefined : await this.#act(playing, action);
      episode.touch();
      const { level = 1 } = episode.session.task;
      const { maxSteps = Math.max(MOST_STEPS, atLevel(level, STEPS_AT_LEVEL_1)) } =
        this.#episodes.settings;
      if ((playing.steps += 1) >= maxSteps)
        await episode.end({
          how: 'timeout',
          reason: `The agent did not end within ${maxSteps} steps.`,
        });
      return this.#resultOf(playing, error);
    });
  }

  /** Judges an open episode as it stands, closes the browser, and writes the run's reports. */
  close(): Promise<void> {
    return this.abandon({ how: 'finished' });
  }

  /** @internal Closes it, with this ending for an open episode. */
  abandon(ending: Ending): Promise<void> {
    return (this.#closing ??= this.#enqueue(async () => {
      try {
        await this.#leave(ending);
      } finally {
        await this.#afterClose?.();
      }
    }));
  }

  async #leave(ending: Ending): Promise<void> {
    const { episode } = this.#playing ?? {};
    this.#playing = undefined;
    await episode?.end(ending);
  }

  async #act(playing: Playing, given: unknown): Promise<string | undefined> {
    const { episode, controller } = playing;
    let actions: Action[];
    try {
      actions = readActions(given, controller.screen.viewport);
    } catch (error) {
      const problem = reasonOf(error);
      episode.log({
        at: Date.now(),
        url: playing.seen.url,
        description: 'no valid action',
        problem,
      });
      return (await this.#look(playing)) ?? problem;
    }
    const { trajectory } = episode.session;
    trajectory.usage = totalUsage([
      trajectory.usage,
      ...actions.map(({ usage }) => keepUsage(usage)),
    ]);
    const finish = actions.find((one) => one.action === 'finish');
    if (finish) actions.length = actions.indexOf(finish) + 1;

    const acting = controller.actAll(actions, episode.over);
    const records: ActionRecord[] = await unlessAborted(acting, episode.over).catch(() => []);
    const problem = records.at(-1)?.problem;
    const isOnlyFinish = finish === actions[0];
    const unseen = isOnlyFinish ? undefined : await this.#look(playing, actions.at(-1));
    for (const [at, record] of records.entries())
      episode.log(
        { ...record, usage: keepUsage(actions[at]?.usage) },
        record === records.at(-1) && !isOnlyFinish ? playing.seen : undefined,
      );
    if (finish && problem === undefined)
      await episode.end({
        how: 'finished',
        report: keepReport({
          status: finish.status ?? 'done',
          message: finish.message,
          answer: finish.answer,
        }),
      });
    if (problem === undefined || actions.length === 1) return problem ?? unseen;
    return `Action ${records.length} of ${actions.length} failed, and no later one was taken: ${problem}`;
  }

  /** Gives the reason if the page cannot be read. The last view then stays. */
  async #look(playing: Playing, last?: Action): Promise<string | undefined> {
    const { observe } = this.#episodes.settings;
    const zoom = last?.action === 'observe' ? last.zoom : undefined;
    const options = {
      snapshot: observe.includes('snapshot'),
      screenshot: observe.includes('screenshot') && { zoom },
    };
    playing.seen = { ...playing.seen, downloads: [] };
    try {
      playing.seen = await unlessAborted(
        playing.controller.screen.view(options),
        playing.episode.over,
      );
      if (last?.action === 'observe' && last.pointer)
        playing.seen.pointer = playing.controller.pointer;
      return undefined;
    } catch (error) {
      // If the browser has died, its episode ends in a moment.
      await playing.controller.tabs.context
        .cookies()
        .catch(() => unlessAborted(playing.episode.verdict, AbortSignal.timeout(5000)))
        .catch(() => undefined);
      return `The page cannot be read: ${reasonOf(error)}`;
    }
  }

  async #resultOf({ episode, brief, seen }: Playing, error?: string): Promise<StepResult> {
    const { goal, today } = brief;
    const files = brief.files.map((file) => path.basename(file));
    const observation = { goal, today, files, ...seen, ...(error !== undefined && { error }) };
    const { id: task, seed, level } = episode.session.task;
    const info = { task, seed, ...(level && { level }) };
    if (!episode.over.aborted)
      return { observation, reward: 0, done: false, truncated: false, info };
    this.#playing = undefined;
    const { outcome, checks, progress, ending }: Verdict = await episode.verdict;
    return {
      observation,
      reward: isScored({ outcome }) ? (outcome === 'passed' ? 1 : 0) : null,
      done: true,
      truncated: ending.how === 'timeout',
      info: {
        ...info,
        outcome,
        checks,
        ...(progress !== undefined && { progress }),
        ...('reason' in ending && { reason: ending.reason }),
      },
    };
  }
}
