import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import type { z } from 'zod';
import { PruefstandError } from '../errors.ts';
import { readJsonFile } from '../json-file.ts';
import { FORMATS, jsonSchemaOf, type FormatName } from './schemas.ts';

const validators = new Map<FormatName, ValidateFunction>();

function validatorOf(name: FormatName): ValidateFunction {
  const validate =
    validators.get(name) ??
    new Ajv2020({ strictTuples: false }).compile(jsonSchemaOf(FORMATS[name]));
  validators.set(name, validate);
  return validate;
}

/** Reads a file that anyone may have touched, and checks it against its published JSON Schema. */
export function readFormat<Name extends FormatName>(
  name: Name,
  file: string,
): z.infer<(typeof FORMATS)[Name]> {
  const content = readJsonFile(file);
  const known = FORMATS[name].shape.format.value;
  const format = (content as { format?: unknown } | null)?.format;
  if (typeof format === 'string' && format !== known && format.startsWith(`pruefstand-${name}/`)) {
    throw new PruefstandError(
      'BAD_FILE',
      `${file} has the format ${format}, and this release reads ${known}.`,
      'Update pruefstand to open it.',
    );
  }
  const validate = validatorOf(name);
  if (!validate(content)) {
    const [{ instancePath = '', message = '' } = {}] = validate.errors ?? [];
    throw new PruefstandError(
      'BAD_FILE',
      `${file} is no ${known} file: ${instancePath || 'it'} ${message}`,
    );
  }
  return content as z.infer<(typeof FORMATS)[Name]>;
}
