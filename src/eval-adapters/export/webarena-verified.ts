import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { STATUSES, TASK_TYPES } from '../benchmarks/webarena-verified.ts';
import { AdapterError } from '../errors.ts';
import { fileWithin } from '../images.ts';
import { asJson, type Layout } from './layout.ts';

const upperCase = z.string().toUpperCase();

const responseSchema = z.object({
  task_type: upperCase.pipe(z.enum(TASK_TYPES)),
  status: upperCase.pipe(z.enum(STATUSES)),
  retrieved_data: z.array(z.json()).nullable().default(null),
  error_details: z.string().nullable().default(null),
});

/** The evaluator needs a file for every task. This one says nothing in the agent's favour. */
const NO_RESPONSE: z.infer<typeof responseSchema> = {
  task_type: 'NAVIGATE',
  status: 'UNKNOWN_ERROR',
  retrieved_data: null,
  error_details: 'The agent gave no valid structured response.',
};

export const webArenaVerifiedLayout: Layout = {
  prefix: '',
  filesOf({ bundle: { har, response }, folder }, note) {
    if (har === undefined) throw new AdapterError('eval.incomplete', 'it has no HAR');
    const older = z.looseObject({ performed_operation: z.string() }).safeParse(response).data;
    const own = responseSchema.safeParse(
      older ? { task_type: older.performed_operation, ...older } : response,
    ).data;
    if (!own)
      note('the agent gave no valid structured response, so it is exported as UNKNOWN_ERROR');
    return {
      'agent_response.json': asJson(own ?? NO_RESPONSE),
      'network.har': readFileSync(fileWithin(folder, har)),
    };
  },
};
