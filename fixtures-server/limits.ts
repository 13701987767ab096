export const LIMITS = {
  /** A larger form, JSON body or multipart body is answered with 413. */
  bodyBytes: 2 * 1024 * 1024,
  /** The record keeps this many characters of a body. Accepted writes are kept whole. */
  recordedBodyLength: 64 * 1024,
  multipartParts: 100,
  /** Further requests are answered with 429, and the trial fails. */
  requestsPerTrial: 10_000,
} as const;
