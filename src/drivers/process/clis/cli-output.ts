import { outageIn, type Account, type CliFormat } from './account.ts';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { gemini } from './gemini.ts';
import { opencode } from './opencode.ts';

const FORMATS = [claude, codex, gemini, opencode];

/** Each line of a CLI is an object with a `type`. */
function eventIn(line: string): object | undefined {
  if (!line.startsWith('{') || !line.includes('"type"')) return undefined;
  try {
    const event = JSON.parse(line) as object;
    return 'type' in event ? event : undefined;
  } catch {
    return undefined;
  }
}

export function isCliLine(line: string): boolean {
  return eventIn(line) !== undefined;
}

/** Reads a coding CLI's output as it comes, since what is kept of a long one lacks its middle. */
export class CliOutput {
  /** Undefined unless the output is that of a CLI which we know. */
  account: Account | undefined;
  #format: CliFormat | undefined;
  #read: ((event: unknown) => void) | undefined;

  addLine(line: string): void {
    const event = eventIn(line);
    if (!event) return;
    this.#recognise(({ signature }) => signature.safeParse(event).success);
    this.#read?.(event);
  }

  addErrorLine(line: string): void {
    this.#recognise(
      ({ isKnownByNotice, retryNotice }) => isKnownByNotice && retryNotice?.test(line),
    );
    if (this.account && this.#format?.retryNotice?.test(line)) this.account.outage = outageIn(line);
  }

  #recognise(fits: (format: CliFormat) => unknown): void {
    this.#format ??= FORMATS.find(fits);
    this.#read ??= this.#format?.reader((this.account = {}));
  }
}
