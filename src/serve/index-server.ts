import { randomBytes, timingSafeEqual } from 'node:crypto';
import formbody from '@fastify/formbody';
import fastify, { type FastifyReply, type FastifyRequest } from 'fastify';
import { z } from 'zod';
import { BASE_STYLES, sendPage, serveFiles } from '../../fixtures-server/kit/index.ts';
import { INJECTABLE_FAULTS } from '../../fixtures-server/faults/inject.ts';
import { launchSharedBrowser } from '../browser/launch.ts';
import { describeIssues, didYouMean, messageOf, PruefstandError } from '../util/errors.ts';
import { listTasks, loadTask, type TaskEntry } from '../task/catalog.ts';
import { sharedAppsOf } from '../task/define-task.ts';
import { hashOf } from '../util/source-files.ts';
import type { StoredRun } from '../env/stored-run.ts';
import { errorPage, indexPage, searchTasks, trialPage, type Link } from './pages.ts';
import { ManualTrial, type ManualTrialView } from './manual-trial.ts';

export interface IndexOptions {
  tasks: TaskEntry[];
  seed: number;
  /** For tasks with levels. */
  level?: number;
  port?: number;
  /** The Chromium in which an injected fault is placed. */
  browser?: string;
  /** Where ended trials are stored, if they are. */
  run?: StoredRun;
}

export interface RunningIndex {
  /** With its token. */
  url: string;
  /** Set when there was only one task, which is then started at once. */
  started?: ManualTrialView;
  close: () => Promise<void>;
}

type TrialRequest = FastifyRequest<{ Params: { id: string; name?: string } }>;

const MOST_RUNNING = 50;

const typedNumber = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)]);

function refusal(statusCode: number, message: string): Error {
  return Object.assign(new Error(message), { statusCode });
}

function wantsPage({ headers }: FastifyRequest): boolean {
  return headers.accept?.includes('text/html') ?? false;
}

/** Never in a cookie, which the browser would also send to the sites on the other ports. */
function tokenOf({ query, headers }: FastifyRequest): unknown {
  return (
    (query as { token?: unknown }).token ?? headers.authorization?.replace(/^Bearer /i, '') ?? ''
  );
}

/** Serves the index on loopback: pages to a browser, and JSON to any other client. */
export async function serveIndex({
  tasks,
  seed,
  level,
  port = 0,
  browser,
  run,
}: IndexOptions): Promise<RunningIndex> {
  const summaries = await listTasks(tasks, level);
  const token = randomBytes(24).toString('base64url');
  const link: Link = (path) => `${path}?token=${token}`;
  const trials = new Map<string, ManualTrial>();
  /** By what was asked for, so that a second click leads to the trial of the first. */
  const clicked = new Map<string, Promise<ManualTrial>>();
  const views = (): ManualTrialView[] => [...trials.values()].map(({ view }) => view);
  const trialRequest = z.strictObject({
    task: z.string(),
    fault: z.enum([...INJECTABLE_FAULTS.keys(), 'none']).nullish(),
    seed: typedNumber.pipe(z.int().nonnegative()).default(seed),
    level: typedNumber.pipe(z.int().positive()).optional(),
  });

  async function start(
    entry: TaskEntry,
    asked: Omit<z.output<typeof trialRequest>, 'task'>,
  ): Promise<ManualTrial> {
    // The page has one field for the level, also where only some of its tasks have levels.
    const highest = summaries.find(({ id }) => id === entry.id)?.levels;
    const chosen = {
      seed: asked.seed,
      level: highest && (asked.level ?? level),
      fault: asked.fault ?? undefined,
    };
    const needed = sharedAppsOf((await loadTask(entry)).definition);
    const running = [...trials.values()].filter(({ view }) => !view.outcome);
    if (
      running.some(({ session }) =>
        sharedAppsOf(session.task.definition).some((url) => needed.includes(url)),
      )
    )
      throw refusal(409, "This app's trials take turns. End the one that is running first.");
    if (highest && (chosen.level ?? 1) > highest)
      throw refusal(400, `${entry.id} has the levels 1 to ${highest}.`);
    const trial = await ManualTrial.start(entry, chosen, () => launchSharedBrowser(browser), run);
    trials.set(trial.view.id, trial);
    return trial;
  }
  async function startOnce(
    entry: TaskEntry,
    asked: z.output<typeof trialRequest>,
  ): Promise<ManualTrial> {
    const key = JSON.stringify(asked);
    const again = (): Promise<ManualTrial> => start(entry, asked);
    const trial =
      clicked.get(key)?.then((last) => (last.view.outcome ? again() : last), again) ?? again();
    clicked.set(key, trial);
    return trial;
  }
  function trialOf({ params }: TrialRequest): ManualTrial {
    const trial = trials.get(params.id);
    if (!trial) throw refusal(404, 'There is no such trial.');
    return trial;
  }
  function show(request: FastifyRequest, reply: FastifyReply, { view }: ManualTrial): FastifyReply {
    return wantsPage(request) ? reply.redirect(link(`/trials/${view.id}`), 303) : reply.send(view);
  }

  const app = fastify({ forceCloseConnections: true });
  await app.register(formbody);
  app.addHook('onRequest', async (request, reply) => {
    void reply.headers({
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-store',
      'content-security-policy': "default-src 'self' data:; frame-ancestors 'none'",
    });
    const [given, right] = [tokenOf(request), token].map((text) => Buffer.from(hashOf(text))) as [
      Buffer,
      Buffer,
    ];
    if (!timingSafeEqual(given, right))
      throw refusal(401, 'Use the address with the token that "pruefstand serve" printed.');
  });
  app.setErrorHandler((error: Error & { statusCode?: number }, request, reply) => {
    if (!wantsPage(request)) throw error;
    const { statusCode = 500, message } = error;
    // Whoever lacks the token must not find it in a link.
    return sendPage(reply, errorPage(message, statusCode === 401 ? undefined : link), statusCode);
  });
  app.setNotFoundHandler(() => {
    throw refusal(404, 'There is no such page.');
  });
  app.get('/search.js', (_request, reply) =>
    reply.type('text/javascript').send(`(${searchTasks.toString()})();`),
  );
  serveFiles(app, {
    '/base.css': BASE_STYLES,
    '/index.css': new URL('./index.css', import.meta.url),
  });

  app.get('/', (request, reply) =>
    wantsPage(request)
      ? sendPage(reply, indexPage(summaries, views(), { seed, level }, link))
      : summaries,
  );
  app.post('/trials', async (request, reply) => {
    const { data, error } = trialRequest.safeParse(request.body);
    if (error) throw refusal(400, describeIssues(error, 'body'));
    const entry = tasks.find(({ id }) => id === data.task);
    if (!entry)
      throw refusal(
        404,
        `There is no such task. ${
          didYouMean(
            data.task,
            tasks.map(({ id }) => id),
          ) ?? ''
        }`,
      );
    if (views().filter(({ outcome }) => !outcome).length >= MOST_RUNNING) {
      throw refusal(429, `${MOST_RUNNING} trials are running. End one first.`);
    }
    return show(request, reply, await (wantsPage(request) ? startOnce : start)(entry, data));
  });
  app.get('/trials/:id', (request: TrialRequest, reply) => {
    const { view } = trialOf(request);
    return wantsPage(request) ? sendPage(reply, trialPage(view, link)) : view;
  });
  app.post('/trials/:id/end', async (request: TrialRequest, reply) => {
    await trialOf(request).end({ answer: (request.body as { answer?: unknown } | null)?.answer });
    return show(request, reply, trialOf(request));
  });
  app.get('/trials/:id/files/:name', (request: TrialRequest, reply) => {
    const [, content] =
      Object.entries(trialOf(request).session.task.files).find(
        ([name]) => name === request.params.name,
      ) ?? [];
    if (content === undefined) throw refusal(404, 'There is no such file.');
    return reply.type('application/octet-stream').send(Buffer.from(content));
  });

  const origin = await app.listen({ host: '127.0.0.1', port }).catch((error: unknown) => {
    throw new PruefstandError(
      'BAD_OPTION',
      `The index cannot listen on port ${port}: ${messageOf(error)}`,
    );
  });
  const [single] = tasks.length === 1 ? tasks : [];
  return {
    url: origin + link('/'),
    started: single && (await start(single, { seed })).view,
    close: async () => {
      await Promise.all([
        app.close(),
        ...[...trials.values()].map((trial) => trial.end({ isCutOff: true })),
      ]);
      run?.close();
    },
  };
}
