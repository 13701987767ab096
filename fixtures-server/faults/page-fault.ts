import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Fault, FaultContext } from '../../src/task/fault.ts';
import type { Random } from '../../src/task/random.ts';
import { inlineJson } from '../kit/html.ts';
import { allowScript } from './allow-script.ts';
import { withoutForms } from './formless-kit.ts';
import { RequestTracker, isPage } from './request-tracker.ts';
import { createPageKit, type PageKit } from './page-kit.ts';

/** Where a page fault lands. */
export interface Placement extends Pick<Fault, 'origin'> {
  /** The path of the page where the fault lands. By default, the first form that writes. */
  page?: string | RegExp;
  /** It lands only on a page that is served after this many requests that may write. */
  afterWrites?: number;
}

/** Source text that takes the page kit. An agent can read it, so it names no fault. */
export type Behaviour = string;

/**
 * Turns a typed function into a behaviour. Its source goes to the browser: it can use its arguments
 * and nothing else, and should be an arrow function without comments.
 */
export function behaviour<Look>(run: (kit: PageKit, look: Look) => void, look: Look): Behaviour {
  return `(kit) => (${run.toString()})(kit, ${inlineJson(look)})`;
}

interface PageFault extends Pick<Fault, 'name' | 'writes'> {
  /** Set for one that cannot land in an app without form elements. */
  needsForm?: true;
  /** Wording and markup are drawn here, so that they vary with the seed. */
  behaviours(random: Random): Behaviour[];
  routes?(app: FastifyInstance, context: FaultContext): void;
}

function isOn(url: string, { page }: Placement): boolean {
  const [path = ''] = url.split('?');
  return page === undefined || (typeof page === 'string' ? path === page : path.search(page) >= 0);
}

/** A fault that adds a script to the site's pages, until it has landed once in that browser. */
export function pageFault(fault: PageFault): (placement?: Placement) => Fault {
  return (placement = {}) => ({
    name: fault.name,
    origin: placement.origin,
    writes: fault.writes,
    plugin(app, context) {
      const behaviours = fault.behaviours(context.random).join(', ');
      // Its own, since a site may have two faults at once.
      const mark = context.random.code(6).toLowerCase();
      const beacon = `/assets/${mark}.gif`;
      const forForms = `(${createPageKit.toString()})(${inlineJson(beacon)})`;
      const kit =
        context.isApp && !fault.needsForm ? `(${withoutForms.toString()})(${forForms})` : forForms;
      const source = `((kit) => [${behaviours}].forEach((run) => run(kit)))(${kit});`;
      const inject = (reply: FastifyReply, page: string): string =>
        allowScript(reply, page, source).replace(
          /<\/body>(?![^]*<\/body>)|$/i,
          (end) => `<script>${source}</script>${end}`,
        );
      // By browser, so that our idle one cannot use the fault up for an agent that brings its own.
      const landed = context.cookieName(mark);
      const tracker = new RequestTracker(app);

      app.get(beacon, (request, reply) => {
        if (!request.cookies[landed]) context.fired();
        return reply.setCookie(landed, '1', { path: '/' }).code(204).send();
      });
      fault.routes?.(app, context);

      app.addHook('onSend', (request, reply, payload, done) => {
        const isDue =
          tracker.writes >= (placement.afterWrites ?? 0) && isOn(request.url, placement);
        const isFragment = request.headers['sec-fetch-dest'] === 'empty';
        if (!isPage(reply) || isFragment || request.cookies[landed] || !isDue) done();
        else if (!Buffer.isBuffer(payload))
          done(null, typeof payload === 'string' ? inject(reply, payload) : payload);
        else done(null, Buffer.from(inject(reply, payload.toString('latin1')), 'latin1'));
      });
    },
  });
}
