import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import type { z } from 'zod';
import { PruefstandError } from '../util/errors.ts';
import { textChunks } from '../util/file-chunks.ts';
import { reading, readJsonFile, sizeOf } from '../util/read-file.ts';
import { parsePieces } from './large-json.ts';
import { jsonSchemaOf } from './schemas.ts';

/** The schema of a file that names its own format. */
export type FormatSchema = z.ZodType & { shape: { format: z.ZodLiteral<string> } };

const validators = new Map<FormatSchema, ValidateFunction>();

function validatorOf(schema: FormatSchema): ValidateFunction {
  // Checking our own schema against the meta-schema would take longer than all the rest.
  const options = { strictTuples: false, validateSchema: false, meta: false };
  const validate = validators.get(schema) ?? new Ajv2020(options).compile(jsonSchemaOf(schema));
  validators.set(schema, validate);
  return validate;
}

/** A smaller file is parsed whole, which is quicker and gives the true place of a mistake. */
const LARGE_BYTES = 16 * 1024 * 1024;

/** Reads a file that anyone may have touched, and checks it against its published JSON Schema. */
export function readChecked<Schema extends FormatSchema>(
  schema: Schema,
  file: string,
  { isLarge } = { isLarge: (sizeOf(file) ?? 0) > LARGE_BYTES },
): z.infer<Schema> {
  const content = isLarge ? reading(file, () => parsePieces(textChunks(file))) : readJsonFile(file);
  const known = schema.shape.format.value;
  const format = (content as { format?: unknown } | null)?.format;
  if (
    typeof format === 'string' &&
    format !== known &&
    format.split('/')[0] === known.split('/')[0]
  ) {
    throw new PruefstandError(
      'BAD_FILE',
      `${file} has the format ${format}, and this release reads ${known}.`,
      'Update pruefstand to open it.',
    );
  }
  const validate = validatorOf(schema);
  if (!validate(content)) {
    const [{ instancePath = '', message = '' } = {}] = validate.errors ?? [];
    throw new PruefstandError(
      'BAD_FILE',
      `${file} is no ${known} file: ${instancePath || 'it'} ${message}`,
    );
  }
  return content as z.infer<Schema>;
}
