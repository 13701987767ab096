/** Throw it when the agent's provider fails. The trial is then an `error`, not a crash. */
export class ProviderError extends Error {
  override name = 'ProviderError';
}

/** Client libraries put the HTTP status on their errors, and a rate limit is never the agent's doing. */
export function isProviderFailure(error: unknown): boolean {
  const { name, status, statusCode } = (error ?? {}) as Record<string, unknown>;
  return name === 'ProviderError' || status === 429 || statusCode === 429;
}
