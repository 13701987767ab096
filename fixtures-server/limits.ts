const MIB = 1024 * 1024;

export const LIMITS = {
  /** A larger form, JSON body or multipart body is answered with 413. */
  bodyBytes: 2 * MIB,
  multipartParts: 100,
  /** Deeper JSON is answered with 400. */
  jsonDepth: 64,
  /** The address and the headers together. More is answered with 431. */
  headerBytes: 16 * 1024,
  /** A request that has not arrived whole by then is answered with 408. */
  arrivalMs: 30_000,
  /** For each origin. Further ones are closed unread. */
  connections: 256,
  /** The record keeps this many characters of a body. Accepted writes are kept whole. */
  recordedBodyLength: 64 * 1024,
  /** Past either of these, each further request is answered with 429, and the trial fails. */
  requestsPerTrial: 10_000,
  /** Bodies as they arrive, and the record, together. */
  bytesPerTrial: 64 * MIB,
} as const;

export type Limits = Record<keyof typeof LIMITS, number>;

/** For the user's own app, which may have large uploads, long cookies and thousands of assets. */
export const APP_LIMITS: Limits = {
  ...LIMITS,
  bodyBytes: 256 * MIB,
  headerBytes: 256 * 1024,
  arrivalMs: 300_000,
  connections: 1024,
  requestsPerTrial: 200_000,
  bytesPerTrial: 512 * MIB,
};
