import type { z } from 'zod';
import { readChecked } from './read-checked.ts';
import { FORMATS, type FormatName } from './schemas.ts';

export function readFormat<Name extends FormatName>(
  name: Name,
  file: string,
  size?: { isLarge: boolean },
): z.infer<(typeof FORMATS)[Name]> {
  return readChecked(FORMATS[name], file, size) as z.infer<(typeof FORMATS)[Name]>;
}
