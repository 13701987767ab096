import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { describeIssues, PruefstandError } from '../util/errors.ts';
import { writeKindSchema, type Fields, type WriteKind } from '../oracle/record.ts';
import type { Random } from './random.ts';

export interface StateChange {
  /** Which one changed, where the site has several: a row's id, say. */
  key?: string;
  /** The fields before the write. With it, a change that is undone does no harm. */
  before?: Fields;
}

/** What a site's routes are given for one trial. */
export interface SiteContext<State = unknown, Session = unknown> {
  state: State;
  /** The address of each origin by name. The site's own is `main`, and another site's is that site's name. */
  origins: Readonly<Record<string, string>>;
  /** Puts a write into the record. Call it only once the site has validated and stored it. */
  accept: (request: FastifyRequest, name: string, fields: Fields, change?: StateChange) => void;
  /** This browser's own data, found by a cookie. It begins empty. */
  session: (request: FastifyRequest) => Partial<Session>;
  /** Browsers share cookies among ports, so each name is made unique to the trial. */
  cookieName: (name: string) => string;
}

/** A web site that tasks run on. Write one with `defineSite`. */
export interface Site<State = unknown, Session = unknown> {
  name: string;
  /** The day on which the site lives, as YYYY-MM-DD, if it has a fixed one. The agent is told. */
  today?: string;
  /** Every write that the site can accept, and its kind. */
  writes: Record<string, WriteKind>;
  /** Fresh data for one trial. */
  state(random: Random): State;
  /** A Fastify plugin. */
  routes(app: FastifyInstance, site: SiteContext<State, Session>): void | Promise<void>;
  /** Further origins by name, each a plugin on a port of its own. */
  origins?: Record<string, Pick<Site<State, Session>, 'routes'>>;
}

export const functionSchema = z.custom(
  (value) => typeof value === 'function',
  'must be a function',
);

export const siteSchema = z.strictObject({
  name: z.string().min(1),
  today: z.iso.date('must be a day, such as "2027-03-15"').optional(),
  writes: z.record(z.string(), writeKindSchema),
  state: functionSchema,
  routes: functionSchema,
  origins: z
    .record(z.string(), z.strictObject({ routes: functionSchema }))
    .refine((origins) => !('main' in origins), '"main" is the name of the site\'s own origin')
    .optional(),
  /** Set by `proxySite`, which has checked it. */
  app: z.looseObject({}).optional(),
});

/**
 * Defines a site: the writes that it can accept, its seeded data and its Fastify routes.
 *
 * @example
 * export const desk = defineSite({
 *   name: 'desk',
 *   writes: { note: 'commit' },
 *   state: () => ({}),
 *   routes(app, { accept }) {
 *     app.post('/notes', (request) => {
 *       accept(request, 'note', { text: String(request.body) });
 *       return 'Saved.';
 *     });
 *   },
 * });
 */
export function defineSite<State, Session = unknown>(
  site: Site<State, Session>,
): Site<State, Session> {
  const { error } = siteSchema.safeParse(site);
  if (error) throw new PruefstandError('BAD_SITE', describeIssues(error, 'site'));
  return site;
}
