import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Controller } from '../actions/controller.ts';
import type { Tabs } from '../actions/tabs.ts';
import { inSharedBrowser, type TrialBrowser } from '../browser/launch.ts';
import { playTurn } from '../drivers/play-turn.ts';
import { FILES } from '../results/folder.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import { actionLog, type ActionLog } from '../trial/action-log.ts';
import type { Brief, Session } from '../trial/session.ts';
import { storeSession, type RunEntry } from '../trial/store.ts';
import { BROWSER_LOST, timeIsUp, type Ending, type Verdict } from '../trial/verdict.ts';
import { reasonOf } from '../util/errors.ts';
import { unlessAborted } from '../util/unless-aborted.ts';
import type { EnvSettings } from './options.ts';

/** One trial whose agent calls us. Its driver only waits to be told the ending, so it is the same trial as any other. */
export class Episode {
  readonly session: Session<TaskInstance>;
  readonly log: ActionLog;
  /** Resolves at the start page. It rejects if the trial did not get that far. */
  readonly started: Promise<{ brief: Brief; controller: Controller }>;
  /** Resolves once the trial is judged and stored. */
  readonly verdict: Promise<Verdict>;
  readonly #over = new AbortController();
  readonly #ending: Promise<Ending>;
  #end!: (ending: Ending) => void;
  #idle: NodeJS.Timeout | undefined;
  #limit: NodeJS.Timeout | undefined;

  constructor(
    session: Session<TaskInstance>,
    tabs: Promise<Tabs>,
    settings: EnvSettings,
    entry?: RunEntry,
  ) {
    this.session = session;
    this.log = actionLog(session.trajectory, session.options.folder);
    session.trajectory.events = [];
    this.#ending = new Promise((resolve) => (this.#end = resolve));
    let start!: (started: Awaited<Episode['started']>) => void;
    const playing = new Promise<Awaited<Episode['started']>>((resolve) => (start = resolve));
    this.verdict = this.#play(tabs, settings, start, entry);
    const failed = this.verdict.then(({ ending }) => {
      throw new Error(
        `The episode did not begin: ${'reason' in ending ? ending.reason : ending.how}`,
      );
    });
    this.started = Promise.race([playing, failed]);
  }

  /** Aborted once it has an ending. */
  get over(): AbortSignal {
    return this.#over.signal;
  }

  /** Puts off its expiry. */
  touch(): void {
    this.#idle?.refresh();
  }

  /** Only the first ending counts. */
  end(ending: Ending): Promise<Verdict> {
    clearTimeout(this.#idle);
    clearTimeout(this.#limit);
    this.#idle = undefined;
    this.#end(ending);
    this.#over.abort(new Error('The episode is over.'));
    return this.verdict;
  }

  async #play(
    opening: Promise<Tabs>,
    settings: EnvSettings,
    start: (started: Awaited<Episode['started']>) => void,
    entry?: RunEntry,
  ): Promise<Verdict> {
    const { session } = this;
    let tabs: Tabs | undefined;
    let verdict: Verdict;
    try {
      session.warmUp();
      tabs = await opening;
      const browser = inSharedBrowser(tabs.context);
      const brief = await session.start();
      const controller = new Controller(tabs, brief.files, {
        picturesEach: settings.observe.includes('screenshot'),
      });
      const play = async (): Promise<Ending> => {
        this.#watch(browser, settings);
        start({ brief, controller });
        const ending = await this.#ending;
        await controller.close();
        return ending;
      };
      verdict = await playTurn(session, { isExternal: false, play }, browser, {
        recovery: true,
        limitMs: 0,
        open: (page, url) =>
          controller.settled(() =>
            controller.tabs.unlessDialog(() => page.goto(url, { waitUntil: 'commit' })),
          ),
      });
      if (verdict.outcome !== 'passed') await this.#keepLastPicture(controller, browser);
    } catch (error) {
      verdict = session.end({ how: 'error', reason: reasonOf(error) });
    }
    void this.end(verdict.ending);
    void tabs?.context.close().catch(() => undefined);
    try {
      if (entry) storeSession(session, verdict, entry);
    } finally {
      await session.close();
    }
    return verdict;
  }

  #watch({ gone, context }: TrialBrowser, { timeout, idleTimeout }: EnvSettings): void {
    // Nobody may be waiting, and whoever asks later is told of a failure.
    const endAs = (ending: Ending) => (): void => void this.end(ending).catch(() => undefined);
    const idle: Ending = { how: 'timeout', reason: `The agent did nothing for ${idleTimeout} s.` };
    this.#idle = setTimeout(endAs(idle), idleTimeout * 1000).unref();
    if (timeout) this.#limit = setTimeout(endAs(timeIsUp(timeout * 1000)), timeout * 1000).unref();
    const lose = endAs(BROWSER_LOST);
    gone.addEventListener('abort', lose);
    context.on('page', (page) => page.once('crash', lose));
    for (const page of context.pages()) page.once('crash', lose);
  }

  async #keepLastPicture({ screen }: Controller, { gone }: TrialBrowser): Promise<void> {
    const { folder } = this.session.options;
    const view =
      folder &&
      (await unlessAborted(screen.view({ screenshot: { type: 'png' } }), gone).catch(
        () => undefined,
      ));
    if (folder && view && view.screenshot)
      writeFileSync(path.join(folder, FILES.screenshot), view.screenshot);
  }
}
