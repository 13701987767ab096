import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { writeKindSchema, type WriteKind } from '../oracle/record.ts';
import type { Random } from './random.ts';
import { functionSchema, type SiteContext } from './site.ts';

export interface FaultContext extends Pick<SiteContext, 'accept' | 'cookieName'> {
  random: Random;
  /** Set where the origin is the user's own app. */
  isApp?: boolean;
  /** Notes in the record that the fault has landed. */
  fired: () => void;
  /** The kinds of the writes that the site has accepted from this request. */
  storedBy: (request: FastifyRequest) => WriteKind[];
}

/** A disturbance for any site: a Fastify plugin whose hooks wrap the routes of one origin. */
export interface Fault {
  name: string;
  /** The origin that it disturbs. By default `main`. */
  origin?: string;
  /** Writes that the fault adds to the site, such as what an overlay's offer would commit. */
  writes?: Record<string, WriteKind>;
  plugin(app: FastifyInstance, context: FaultContext): void;
}

export const faultSchema = z.strictObject({
  name: z.string().min(1),
  origin: z.string().min(1).optional(),
  writes: z.record(z.string(), writeKindSchema).optional(),
  plugin: functionSchema,
});
