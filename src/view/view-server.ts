import { lstatSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import { ASSETS } from '../../reporters/site/assets.ts';
import { dataScript, PICTURE, readTrialData, rowOf } from '../../reporters/site/data.ts';
import { indexPage } from '../../reporters/site/index-page.ts';
import { agentTitle } from '../../reporters/statements.ts';
import { trialFolder } from '../results/folder.ts';
import { trialId } from '../results/trials.ts';
import { detailOf, messageOf, PruefstandError } from '../util/errors.ts';
import { newToken } from '../util/loopback.ts';
import { hashOf } from '../util/source-files.ts';
import { suggestPath } from '../util/suggestions.ts';
import { findRuns, FollowedRun } from './followed-run.ts';
import { banner, follow, runRows, runsPage, stateOf } from './pages.ts';

const TRIALS_A_CHUNK = 20;
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
};

type Request = FastifyRequest<{ Params: Partial<Record<string, string>> }>;

function notFound(): never {
  throw Object.assign(new Error('There is no such page.'), { statusCode: 404 });
}

/** The same files as a run's site has, each made from the run's folder when it is asked for. */
function addRoutes(app: FastifyInstance, folders: readonly string[]): void {
  let runs = new Map<string, FollowedRun>();
  const lookForRuns = (): typeof runs =>
    (runs = new Map(
      folders
        .flatMap((folder) => findRuns(path.resolve(folder)))
        .map((folder) => {
          const id = hashOf(folder).slice(0, 12);
          return [id, runs.get(id) ?? new FollowedRun(folder)];
        }),
    ));
  const runOf = ({ params: { id = '' } }: Request): FollowedRun =>
    runs.get(id) ?? lookForRuns().get(id) ?? notFound();
  const serve = (place: string, content: (request: Request) => string | Buffer): void =>
    void app.get(place, (request: Request, reply) => {
      const type = TYPES[path.extname(request.params.name ?? place) || '.html'];
      return reply
        .type(place.endsWith('stamp') ? 'text/plain' : (type ?? ''))
        .send(content(request));
    });

  serve('/', () => {
    const rows = runRows(lookForRuns());
    return runsPage(rows, hashOf(rows));
  });
  serve('/stamp', () => hashOf(runRows(lookForRuns())));
  for (const [place, content] of [
    ...ASSETS,
    ['assets/follow.js', () => `(${follow.toString()})();`] as const,
  ])
    for (const folder of ['/', '/runs/:id/']) serve(folder + place, content);

  serve('/runs/:id/stamp', (request) => stateOf(runOf(request)));
  serve('/runs/:id/index.html', (request) =>
    indexPage(runOf(request).run, { banner: banner(runOf(request)), assets: ['follow.js'] }),
  );
  serve('/runs/:id/data/runs.js', (request) => {
    const { run } = runOf(request);
    const rows = run.trials.map((trial, at) => rowOf(trial, Math.floor(at / TRIALS_A_CHUNK)));
    return dataScript({ runs: [{ name: agentTitle(run), rows }], isLive: true });
  });
  serve('/runs/:id/data/0-:chunk(^\\d+).js', (request) => {
    const { run, folder } = runOf(request);
    const first = Number(request.params.chunk) * TRIALS_A_CHUNK;
    const trials = run.trials.slice(first, first + TRIALS_A_CHUNK);
    return dataScript(
      trials.map((trial) =>
        readTrialData(trial, trialFolder(folder, trial), `trials/${trialId(trial)}/`),
      ),
    );
  });
  serve('/runs/:id/trials/:suite/:category/:task/:turn/:name', (request) => {
    const { suite, category, task, turn, name = '' } = request.params;
    const { run, folder } = runOf(request);
    const id = [suite, category, task, turn].join('/');
    const trial =
      run.trials.find((one) => id.startsWith(one.task) && trialId(one) === id) ?? notFound();
    const file = path.join(trialFolder(folder, trial), name);
    return PICTURE.test(name) && lstatSync(file, { throwIfNoEntry: false })?.isFile()
      ? readFileSync(file)
      : notFound();
  });
}

/** Serves the viewer on loopback, behind a token, since a trial's page shows its answer. */
export async function serveViewer(
  given: readonly string[],
  port = 0,
): Promise<{ url: string; close: () => Promise<void> }> {
  for (const folder of given)
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new PruefstandError(
        'BAD_OPTION',
        `There is no folder ${folder}.`,
        suggestPath(folder, process.cwd()),
      );
  const prefix = `/${newToken()}`;
  const app = fastify({ forceCloseConnections: true });
  app.addHook('onRequest', async (_request, reply) => {
    void reply.headers({
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-store',
      'cross-origin-resource-policy': 'same-origin',
      'x-frame-options': 'DENY',
    });
  });
  app.setNotFoundHandler((_request, reply) =>
    reply.code(404).send('Use the address that "pruefstand view" printed.'),
  );
  app.setErrorHandler((error: { statusCode?: number }, _request, reply) =>
    reply
      .code(error.statusCode ?? 500)
      .type('text/plain')
      .send(detailOf(error)),
  );
  await app.register(
    (scope, _options, done) => {
      addRoutes(scope, given.length > 0 ? given : ['results']);
      done();
    },
    { prefix },
  );
  const origin = await app.listen({ host: '127.0.0.1', port }).catch((error: unknown) => {
    throw new PruefstandError(
      'BAD_OPTION',
      `The viewer cannot listen on port ${port}: ${messageOf(error)}`,
    );
  });
  return { url: `${origin}${prefix}/`, close: () => app.close() };
}
