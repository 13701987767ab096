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

/** Worn like a fault while a plan is followed, it disturbs nothing and notes the route. */
export class Survey implements Fault {
  readonly name = 'survey';
  readonly route: Route = { forms: [], pages: [], writes: [], stored: [] };
  #latestPage = 0;

  plugin(app: FastifyInstance, { storedBy }: FaultContext): void {
    const tracker = new RequestTracker(app);
    app.addHook('onSend', (request, reply, _payload, done) => {
      if (isPage(reply)) this.#latestPage = tracker.writes;
      const point = tracker.pointOf(request);
      if (point) this.#note(point.on === 'page' ? 'pages' : 'writes', point.afterWrites);
      if (point?.on === 'write' && storedBy(request).some((kind) => kind !== 'session'))
        this.#note('stored', point.afterWrites);
      done();
    });
  }

  noteEntry(): void {
    this.#note('forms', this.#latestPage);
  }

  #note(kind: keyof Route, afterWrites: number): void {
    this.route[kind] = [...new Set([...this.route[kind], afterWrites])].sort((a, b) => a - b);
  }
}
