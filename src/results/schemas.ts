import { z } from 'zod';
import {
  baselineSchema,
  planSchema,
  runSchema,
  storedTrialSchema,
  trajectorySchema,
} from './format.ts';

export const FORMATS = {
  run: runSchema,
  plan: planSchema,
  trial: storedTrialSchema,
  trajectory: trajectorySchema,
  baseline: baselineSchema,
};

export type FormatName = keyof typeof FORMATS;

/** As input, so that a file with fields from a later release is still valid. */
export function jsonSchemaOf(schema: z.ZodType): object {
  return z.toJSONSchema(schema, { io: 'input' });
}
