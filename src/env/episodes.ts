import { randomInt } from 'node:crypto';
import { injectedFault, surveyRoutes } from '../drivers/inject-fault.ts';
import { trialFolder } from '../results/folder.ts';
import type { Run, TrialKey } from '../results/format.ts';
import { isInjected } from '../results/trials.ts';
import { allTasks, chosenTasks } from '../run/settings.ts';
import { loadTask, selectTasks, type TaskEntry } from '../task/catalog.ts';
import { instantiate } from '../task/instantiate.ts';
import { seededRandom } from '../task/random.ts';
import { Session } from '../trial/session.ts';
import { requireSupportedSystem } from '../util/system.ts';
import { BrowserPool } from './browser-pool.ts';
import { Episode } from './episode.ts';
import { parseOrRefuse, resetSchema, TRAINING_SEEDS, type EnvSettings } from './options.ts';
import { StoredRun } from './stored-run.ts';

/** The kind of client, and what it is given. */
export interface Client {
  kind: 'env' | 'mcp';
  tools: string[];
  planned?: TrialKey[];
}

/** What the episodes of one process share: the tasks, the browser, and the run that stores them. */
export class Episodes {
  readonly settings: EnvSettings;
  readonly pool: BrowserPool;
  readonly run: StoredRun | undefined;
  /** A reset draws from these. */
  readonly #tasks: TaskEntry[];
  /** It may name any of these: unless the options choose some, all. */
  readonly #offered: TaskEntry[];
  readonly #open = new Set<Episode>();

  constructor(
    settings: EnvSettings,
    { kind, tools, planned }: Client = { kind: 'env', tools: settings.observe },
  ) {
    requireSupportedSystem();
    const { options } = settings;
    this.settings = settings;
    this.#tasks = chosenTasks(settings);
    this.#offered = (options.suite ?? options.task) ? this.#tasks : allTasks(settings);
    this.pool = new BrowserPool(options);
    const agent = {
      name: options.agentName ?? kind,
      version: options.agentVersion ?? null,
      kind,
      recoverySwitch: false,
      tools,
    };
    this.run =
      options.out === undefined && !planned ? undefined : new StoredRun(settings, agent, planned);
  }

  /** Loads every task and the server's code now, so that no reset pays for that. It refuses a bad task. */
  async load(): Promise<void> {
    this.pool.prepare();
    await import('../../fixtures-server/server.ts');
    for (const entry of this.#tasks) await loadTask(entry);
  }

  /** Refuses a bad request at once. The function that it gives begins the episode. */
  async prepare(request: unknown): Promise<() => Promise<Episode>> {
    const asked = parseOrRefuse(resetSchema, request, 'reset');
    const seed = asked.seed ?? randomInt(TRAINING_SEEDS.first, TRAINING_SEEDS.last + 1);
    const fault = asked.fault ?? null;
    const fitting = asked.task ? selectTasks(this.#offered, { task: [asked.task] }) : this.#tasks;
    const drawn = await loadTask(seededRandom('task', seed).pick(fitting));
    const task = instantiate(drawn, seed, asked.level ?? undefined);
    return async () => {
      const injected = isInjected(fault)
        ? [injectedFault(fault, task, await surveyRoutes(await this.pool.browser(), task))]
        : [];
      const entry = this.run?.begin(
        { task: task.id, seed, fault, level: task.level },
        this.settings.timeout,
      );
      const folder = entry && trialFolder(entry.runFolder, entry.key);
      const session = new Session(task, { folder, injected, faultless: fault === 'none' });
      const episode = new Episode(session, this.pool.take(), this.settings, entry);
      this.#open.add(episode);
      void episode.verdict.catch(() => undefined).then(() => this.#open.delete(episode));
      return episode;
    };
  }

  /** An episode that is still open was cut off by us, and says nothing of its agent. */
  async cutOff(): Promise<void> {
    const ending = { how: 'error', reason: 'The server was stopped during the episode.' } as const;
    await Promise.allSettled([...this.#open].map((episode) => episode.end(ending)));
  }

  async close(): Promise<Run | undefined> {
    await this.cutOff();
    await this.pool.close();
    return this.run?.close();
  }
}
