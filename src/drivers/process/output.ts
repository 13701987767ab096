/** Of each stream, the first and the last this many bytes are kept. */
export const KEPT_BYTES = 128 * 1024;

/** A longer last line is no report. */
const LONGEST_LINE_BYTES = 16 * 1024 * 1024;

/** A shorter line tells nothing, and a flood of them would take long to decode. */
const SHORTEST_HANDED_ON = 16;

function decoded(line: string): string {
  return Buffer.from(line, 'latin1').toString();
}

/** A stream's last line that is not blank, in bounded memory. */
export class LastLine {
  #finished = '';
  #open = '';
  readonly #onLine: ((line: string) => void) | undefined;

  /** `onLine` is given each line that has ended, unless it is very short. */
  constructor(onLine?: (line: string) => void) {
    this.#onLine = onLine;
  }

  add(chunk: Buffer): void {
    const [rest = '', ...lines] = chunk.toString('latin1').split('\n');
    if (this.#open.length <= LONGEST_LINE_BYTES) this.#open += rest;
    for (const line of lines) {
      if (/[^ \t\r]/.test(this.#open)) this.#finished = this.#open;
      if (this.#open.length >= SHORTEST_HANDED_ON) this.#onLine?.(decoded(this.#open));
      this.#open = line;
    }
  }

  toString(): string {
    return decoded(/[^ \t\r]/.test(this.#open) ? this.#open : this.#finished);
  }
}

/** A stream's beginning and end, in bounded memory however much it pours out. */
export class Output {
  #head: Buffer = Buffer.alloc(0);
  #tail: Buffer = Buffer.alloc(0);
  #dropped = 0;

  add(chunk: Buffer): void {
    const room = KEPT_BYTES - this.#head.length;
    if (room > 0) this.#head = Buffer.concat([this.#head, chunk.subarray(0, room)]);
    const tail = Buffer.concat([this.#tail, chunk.subarray(room)]);
    this.#tail = tail.subarray(-KEPT_BYTES);
    this.#dropped += tail.length - this.#tail.length;
  }

  toString(): string {
    if (this.#dropped === 0) return Buffer.concat([this.#head, this.#tail]).toString();
    // Half a word at a cut could be half a key, which no one could then recognise and hide.
    const head = this.#head.toString();
    const whole = head.slice(0, -256) + head.slice(-256).replace(/\S*$/, '');
    const tail = this.#tail.toString().replace(/^\S{0,256}/, '');
    return `${whole}\n[… about ${this.#dropped} bytes left out …]\n${tail}`;
  }
}
