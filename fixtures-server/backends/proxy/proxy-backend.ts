import { METHODS, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { unescape } from 'node:querystring';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import cookie from '@fastify/cookie';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { AppSecrets } from '../../../src/task/app-secrets.ts';
import { kindsOf, type AppRequest } from '../../../src/task/proxy-site.ts';
import { messageOf } from '../../../src/util/errors.ts';
import { APP_LIMITS } from '../../limits.ts';
import { partsOf } from '../../request-log.ts';
import type { Backend, BackendContext } from '../backend.ts';
import { fieldsOnPage } from './acceptance.ts';
import { inBytes } from './addresses.ts';
import type { App } from './app.ts';
import { candidateFinder, type Candidate } from './declarations.ts';
import { mutationsIn } from './graphql.ts';
import { parseJson, readBody } from './read-body.ts';
import { decoded, Upstream } from './upstream.ts';
import { routeUpgrades, tunnelOnUpgrade } from './web-sockets.ts';
import { UNDECLARED, WriteLog, type Seen } from './write-log.ts';

/** How long the app gets for a write that is still open when the agent has ended. */
const SETTLE_MS = 10_000;

/** A shorter cookie is a setting, and no token. */
const SHORTEST_TOKEN = 16;

/** These may hold the app's own address. Any other reply is passed on as it arrives. */
const TRANSLATED =
  /^(?:text\/(?:html|css|xml|javascript|vnd\.turbo-stream\.html)|application\/(?:[\w.-]+\+)?(?:json|xml|(?:x-)?javascript))\s*(?:;|$)/i;

function isReadWhole({ statusCode, headers }: IncomingMessage, mayWrite: boolean): boolean {
  const type = headers['content-type'] ?? '';
  const isDownload =
    statusCode === 206 || /^attachment/i.test(headers['content-disposition'] ?? '');
  const isResult =
    /^text\/x-component/i.test(type) || (/^text\//i.test(type) && 'content-length' in headers);
  return !isDownload && (TRANSLATED.test(type) || (mayWrite && isResult));
}

function learnTokens(secrets: AppSecrets, headers: IncomingHttpHeaders): void {
  const cookies = (headers['set-cookie'] ?? []).map((line) => /=([^;]*)/.exec(line)?.[1]);
  for (const token of [...cookies, headers.authorization?.split(' ').at(-1)])
    if (token && token.length >= SHORTEST_TOKEN) secrets.addValue(token);
}

/** Answers with the user's own app, and records the writes that it accepts. */
export function proxyBackend(
  app: App,
  secrets: AppSecrets,
  {
    onSeen,
    onUnjudged,
  }: { onSeen?: (seen: Seen) => void; onUnjudged?: (note: string) => void } = {},
): Backend {
  const { name, writes } = app.options;
  const findCandidates = candidateFinder(writes);
  const arrivals = new WeakMap<FastifyRequest, { bytes?: Buffer; candidates: Candidate[] }>();
  /** Each gives up on a write that the app has not answered. */
  const open = new Map<Promise<unknown>, () => void>();
  let writeLog: WriteLog | undefined;

  /** A function of the site that throws leaves the record in doubt, so the trial is an error. */
  function guarded<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      app.fail(`has a write whose when, fields or accepted threw: ${messageOf(error)}`);
      return undefined;
    }
  }

  async function read(request: FastifyRequest, { note }: BackendContext): Promise<void> {
    const { method, headers } = request;
    const bytes = request.body as Buffer | undefined;
    const body = bytes ? await readBody(bytes, headers) : { fields: {} };
    const { path: sentPath, query: search } = partsOf(request.url);
    const query = Object.fromEntries(new URLSearchParams(search));
    const mutations = mutationsIn(body, headers['content-type']);
    // The text of a mutation may hold a password, so its fields stand for it.
    const fields = mutations?.length
      ? Object.fromEntries(mutations.flatMap((one) => Object.entries(one.fields)))
      : body.fields;
    secrets.learnFrom([query, fields]);
    learnTokens(secrets, headers);

    const seen: AppRequest = {
      method,
      path: unescape(sentPath),
      query,
      headers,
      fields,
      json: body.json,
    };
    const candidates = guarded(() => findCandidates(seen, sentPath, mutations)) ?? [];
    if (body.isUnread && candidates.some(({ declared }) => declared?.write.kind !== 'session'))
      note(
        `The body of ${method} ${seen.path} is no form, JSON or text. Its one field, "body", is its SHA-256.`,
      );
    arrivals.set(request, { bytes, candidates });
    request.body = bytes && secrets.mask(fields);
  }

  function addRoutes(scope: FastifyInstance, context: BackendContext): void {
    const log = (writeLog = new WriteLog(context, secrets, onSeen));
    let known: Upstream | undefined;

    /** It goes on when the browser has left, since the app may store the write all the same. */
    async function forward(request: FastifyRequest, reply: FastifyReply): Promise<void> {
      const upstream = (known ??= new Upstream(app.url, context.origins.main ?? ''));
      const { bytes, candidates = [] } = arrivals.get(request) ?? {};
      const isAwaited = log.waitsFor(request);
      const sent = upstream.send(request.raw, bytes);
      if (candidates.length === 0) reply.raw.once('close', () => sent.destroy());
      const response = await new Promise<IncomingMessage | undefined>((resolve, reject) => {
        sent.once('response', resolve).on('error', reject);
        tunnelOnUpgrade(sent, request.raw.socket, {
          onOpen: () => resolve(undefined),
          onMessage: () => {
            const note = `The page sent messages over the WebSocket ${partsOf(request.url).path}. The record cannot judge what they wrote.`;
            context.note(note);
            onUnjudged?.(note);
          },
        });
      });
      if (!response) return void reply.hijack();

      const { statusCode: status = 502 } = response;
      const headers = upstream.replyHeaders(response);
      learnTokens(secrets, response.headers);
      const isWhole = request.method !== 'HEAD' && isReadWhole(response, candidates.length > 0);
      const received = isWhole ? await buffer(response) : undefined;
      const plain = received && decoded(received, headers);
      const isPage = /^text\/html/i.test(headers['content-type'] ?? '');
      const text =
        (isPage || isAwaited || candidates.length > 0 ? plain?.toString() : undefined) ?? '';
      if (isPage)
        for (const field of fieldsOnPage(text))
          if (field.type === 'password') secrets.addName(field.name);
      const replied = {
        status,
        headers: response.headers,
        text,
        json: isPage ? undefined : parseJson(text),
      };
      secrets.learnFrom(replied.json);
      if (isAwaited && status === 200) guarded(() => log.returned(replied));
      for (const candidate of candidates) guarded(() => log.add(request, candidate, replied));

      const translated = plain && inBytes(upstream.toProxy, plain);
      // A fault adds its script to a page, so a page is always sent uncompressed.
      const body = translated && (isPage || translated !== plain) ? translated : received;
      if (body !== received) delete headers['content-encoding'];
      if (body && status !== 304) delete headers['content-length'];
      void reply.code(status).headers(headers);
      if (body) return void reply.send(body);
      // A stream may say nothing for minutes, and its client waits for the headers.
      reply.raw.once('pipe', () => reply.raw.flushHeaders());
      void reply.send(response);
    }

    scope.addHook('preValidation', (request) => read(request, context));
    scope.all('/*', async (request, reply) => {
      const { candidates = [] } = arrivals.get(request) ?? {};
      const doubt = (why: string): void => candidates.forEach((one) => log.doubt(one, why));
      const work = forward(request, reply).catch(async (error: unknown) => {
        const hasLeft = candidates.length === 0 && reply.raw.destroyed;
        if (!hasLeft && (await app.isUp())) doubt(`got no reply: ${messageOf(error)}`);
        void reply.code(502).send(`The app did not answer: ${messageOf(error)}`);
      });
      if (candidates.some(({ declared }) => declared?.write.kind !== 'session'))
        open.set(work, () => doubt('had no reply when the trial ended'));
      await work.finally(() => open.delete(work));
      return reply;
    });
  }

  return {
    name,
    writes: {
      ...kindsOf(writes),
      [UNDECLARED]: 'commit',
    },
    origins: ['main'],
    isApp: true,
    limits: APP_LIMITS,
    maskQuery: secrets.redact,
    prepare(server) {
      // For the faults, which keep a cookie of their own.
      void server.register(cookie);
      for (const method of METHODS)
        if (method !== 'CONNECT' && !server.supportedMethods.includes(method))
          server.addHttpMethod(method, { hasBody: true });
      server.removeAllContentTypeParsers();
      server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) =>
        done(null, body),
      );
      routeUpgrades(server);
    },
    route: (scope, _origin, context) => addRoutes(scope, context),
    async settle() {
      const limit = new AbortController();
      await Promise.race([Promise.all(open.keys()), pause(SETTLE_MS, undefined, limit)]);
      limit.abort();
      for (const giveUp of open.values()) giveUp();
      guarded(() => writeLog?.stopWaiting());
      await app.isUp();
    },
  };
}
