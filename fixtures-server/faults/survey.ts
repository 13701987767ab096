import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Fault, FaultContext } from '../../src/task/fault.ts';
import { RequestTracker, isPage } from './request-tracker.ts';

/** Where a task's plan gives a fault something to land on. Each number is a point's `afterWrites`. */
export const routeSchema = z.object({
  /** Pages in which something is entered. */
  forms: z.array(z.int()),
  pages: z.array(z.int()),
  writes: z.array(z.int()),
  /** Requests that store a commit or a state. */
  stored: z.array(z.int()),
});

export type Route = z.infer<typeof routeSchema>;

/** A fault that disturbs nothing. It notes the route that a plan takes through one origin. */
export class Survey implements Fault {
  readonly name = 'survey';
  readonly route: Route = { forms: [], pages: [], writes: [], stored: [] };
  /** When it last served a page. */
  servedAt = -1;
  readonly origin: string;
  #latestPage = 0;

  constructor(origin = 'main') {
    this.origin = origin;
  }

  plugin(app: FastifyInstance, { storedBy, isApp }: FaultContext): void {
    const tracker = new RequestTracker(app);
    app.addHook('onSend', (request, reply, _payload, done) => {
      // An app may fetch its pages by script, and a page fault can enter only one that the browser loads.
      const isLoaded =
        !isApp || (reply.statusCode === 200 && request.headers['sec-fetch-dest'] !== 'empty');
      if (isPage(reply) && isLoaded)
        [this.#latestPage, this.servedAt] = [tracker.writes, performance.now()];
      const point = tracker.pointOf(request);
      if (point) this.#note(point.on === 'page' ? 'pages' : 'writes', point.afterWrites);
      if (point?.on === 'write' && storedBy(request).some((kind) => kind !== 'session'))
        this.#note('stored', point.afterWrites);
      done();
    });
  }

  /** The plan enters something into the page that this origin served last. */
  noteEntry(): void {
    this.#note('forms', this.#latestPage);
  }

  #note(kind: keyof Route, afterWrites: number): void {
    this.route[kind] = [...new Set([...this.route[kind], afterWrites])].sort((a, b) => a - b);
  }
}
