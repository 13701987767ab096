import { createHash } from 'node:crypto';

/** An uploaded file, as a route finds it in `request.body`. */
export class Upload {
  readonly filename: string;
  readonly mimeType: string;
  readonly size: number;
  readonly sha256: string;
  // Private, so that the record holds the digest and not the bytes.
  readonly #content: Buffer;

  constructor(filename: string, mimeType: string, content: Buffer) {
    this.filename = filename;
    this.mimeType = mimeType;
    this.size = content.length;
    this.sha256 = createHash('sha256').update(content).digest('hex');
    this.#content = content;
  }

  get content(): Buffer {
    return this.#content;
  }
}
