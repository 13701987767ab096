import fastify from 'fastify';
import { WebSocketServer } from 'ws';
import type { Run } from '../../results/format.ts';
import { messageOf, PruefstandError } from '../../util/errors.ts';
import { isFromBrowser, newToken, NO_BROWSERS } from '../../util/loopback.ts';
import type { Episodes } from '../episodes.ts';
import { errorFrame, serveConnection } from './connection.ts';
import { describingRoutes } from './describe.ts';

const LARGEST_FRAME = 4 * 1024 * 1024;

export interface EnvServer {
  /** With its token. */
  url: string;
  close(): Promise<Run | undefined>;
}

/** Serves OpenEnv's protocol on loopback. */
export async function serveOpenEnv(
  episodes: Episodes,
  { port = 0, maxSessions }: { port?: number; maxSessions: number },
): Promise<EnvServer> {
  const prefix = `/${newToken()}`;
  const app = fastify({ forceCloseConnections: true });
  app.addHook('onRequest', async ({ headers }, reply) => {
    if (isFromBrowser(headers)) await reply.code(403).send(NO_BROWSERS);
  });
  await app.register((own, _options, done) => (describingRoutes(own), done()), { prefix });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_FRAME });
  const stopping = new AbortController();
  const serving = new Set<Promise<void>>();
  app.server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const refusal = isFromBrowser(request.headers)
      ? '403 Forbidden'
      : request.url !== `${prefix}/ws` && '404 Not Found';
    if (refusal) return void stream.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`);
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const open = [...sockets.clients].filter(({ readyState }) => readyState === socket.OPEN);
      if (open.length > maxSessions) {
        socket.on('error', () => socket.terminate());
        socket.send(
          errorFrame(
            'CAPACITY_REACHED',
            `All ${maxSessions} sessions are in use. --max-sessions sets that.`,
          ),
        );
        return socket.close(1013, `All ${maxSessions} sessions are in use.`);
      }
      const served = serveConnection(socket, episodes, stopping.signal);
      serving.add(served);
      void served.then(() => serving.delete(served));
    });
  });

  const origin = await app.listen({ host: '127.0.0.1', port }).catch((error: unknown) => {
    throw new PruefstandError(
      'BAD_OPTION',
      `The env cannot listen on port ${port}: ${messageOf(error)}`,
    );
  });
  await episodes.load().catch(async (error: unknown) => {
    await Promise.all([app.close(), episodes.close()]);
    throw error;
  });
  return {
    url: origin + prefix,
    async close() {
      stopping.abort();
      sockets.close();
      await episodes.cutOff();
      for (const socket of sockets.clients) socket.terminate();
      await Promise.all([app.close(), ...serving]);
      return episodes.close();
    },
  };
}
