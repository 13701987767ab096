import { parse, type ParseEntry } from 'shell-quote';

/** The words of a line for the shell. None where it is beyond the parser, as `${name##* }` is. */
export function shellWords(command: string, valueOf?: (name: string) => string): ParseEntry[] {
  try {
    return valueOf ? parse(command, valueOf) : parse(command);
  } catch {
    return [];
  }
}
