import type { FastifyReply } from 'fastify';
import type { FormState } from '../../kit/index.ts';

/** Tells an app what was wrong with its request. */
export function refuse(reply: FastifyReply, { errors = {} }: FormState): FastifyReply {
  return reply.code(422).send({ error: Object.values(errors).toReversed().join(' ') });
}
