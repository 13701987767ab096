import type { Frame, Request, Response } from '@playwright/test';

/** A request that a server turned away, or that got no whole reply. */
export interface RequestFailure {
  url: string;
  mayWrite: boolean;
  /** Undefined where the connection failed. */
  status: number | undefined;
  /** When the server allows another try, in milliseconds since 1970. */
  retryAt: number;
  /** The frame that was to show it. Undefined for a script's request. */
  frame: Frame | undefined;
}

const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);
const OF_CONSEQUENCE = new Set(['document', 'fetch', 'xhr']);

export const TOO_MANY_REQUESTS = 429;

export function mayWrite(request: Request): boolean {
  return !SAFE_METHODS.has(request.method());
}

export function frameOf(request: Request): Frame | undefined {
  try {
    return request.frame();
  } catch {
    // A service worker's request has no frame, nor has the first one of a new tab.
    return undefined;
  }
}

function retryTime(header = ''): number {
  return /^\d+$/.test(header) ? Date.now() + Number(header) * 1000 : Date.parse(header) || 0;
}

/** Undefined for a request that went well, or that the page itself gave up. */
export function requestFailureOf(
  request: Request,
  response?: Response,
): RequestFailure | undefined {
  const status = response?.status();
  const failed =
    status === undefined
      ? request.failure()?.errorText.includes('ABORTED') === false
      : status === TOO_MANY_REQUESTS || status >= 500;
  if (!failed || !OF_CONSEQUENCE.has(request.resourceType())) return undefined;
  return {
    url: request.url(),
    mayWrite: mayWrite(request),
    status,
    retryAt: retryTime(response?.headers()['retry-after']),
    frame: request.isNavigationRequest() ? frameOf(request) : undefined,
  };
}

export function describeRequestFailure({ status }: RequestFailure): string {
  return status === undefined ? 'the connection failed' : `the server answered ${status}`;
}
