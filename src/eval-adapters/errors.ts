export type AdapterErrorCode = 'eval.malformed' | 'eval.incomplete' | 'eval.limit';

/** Something in a task file, or in a bundle, that the user can mend. `code` gives its kind. */
export class AdapterError extends Error {
  readonly code: AdapterErrorCode;

  constructor(code: AdapterErrorCode, message: string) {
    super(message);
    this.name = 'AdapterError';
    this.code = code;
  }
}

export function placeOf(file: string | undefined, line: number): string {
  return file === undefined ? `line ${line}` : `${file}, line ${line}`;
}
