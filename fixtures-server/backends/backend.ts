import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WriteKind } from '../../src/oracle/record.ts';
import type { Limits } from '../limits.ts';
import type { Site, SiteContext } from '../../src/task/site.ts';

/** What the server gives a backend for one trial. */
export interface BackendContext extends Pick<SiteContext, 'origins' | 'accept' | 'cookieName'> {
  /** Says in the record what it cannot judge. */
  note: (text: string) => void;
  /** Lets a fault treat the request as stored, where only a later one will show whether it was. */
  markStored: (request: FastifyRequest, kind: WriteKind) => void;
}

/** Answers one site's requests in one trial. Ports, limits, faults and the record are the server's. */
export interface Backend extends Pick<Site, 'name' | 'writes'> {
  /** The site's own names for its origins, in the order in which they start. The last is `main`. */
  origins: readonly string[];
  /** Set for a proxy to the user's own app. */
  isApp?: true;
  /** By default those of the fixture sites. */
  limits?: Limits;
  /** A query as the record may hold it. */
  maskQuery?: (query: string) => string;
  /** Waits for writes that have arrived and are still undecided. */
  settle?(): Promise<void>;
  /** Sets up how one origin reads cookies and bodies. A fault's routes rely on that too. */
  prepare(app: FastifyInstance, context: BackendContext): void;
  /** Adds one origin's routes. */
  route(app: FastifyInstance, origin: string, context: BackendContext): void | Promise<void>;
}
