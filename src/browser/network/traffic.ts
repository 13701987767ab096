import type { BrowserContext, Frame, Page, Request, Response, WebSocket } from '@playwright/test';
import { frameOf, mayWrite, requestFailureOf, type RequestFailure } from './request-failures.ts';

const STREAMS = new Set(['eventsource', 'websocket', 'media']);

export interface TrafficCounts {
  /** Requests and socket messages that may have changed something on a server. */
  writes: number;
  navigations: number;
  replies: number;
  failures: number;
}

/** Watches what leaves a browser context. */
export class Traffic {
  readonly #context: BrowserContext;
  readonly #pending = new Set<Request>();
  readonly #counts: TrafficCounts = { writes: 0, navigations: 0, replies: 0, failures: 0 };
  readonly #failures = new Map<Request, RequestFailure>();
  readonly #latestLoads = new WeakMap<Frame, Request>();
  readonly #undo: (() => void)[] = [];

  constructor(context: BrowserContext) {
    this.#context = context;
    context.on('request', this.#began);
    context.on('requestfinished', this.#ended);
    context.on('requestfailed', this.#failed);
    context.on('response', this.#answered);
    context.on('page', this.#watchPage);
    context.pages().forEach(this.#watchPage);
  }

  /** Whether a request is still waiting for its answer. Streams never end, and do not count. */
  get busy(): boolean {
    return this.#pending.size > 0;
  }

  get pending(): Request[] {
    return [...this.#pending];
  }

  counts(): TrafficCounts {
    return { ...this.#counts };
  }

  since(earlier: TrafficCounts): TrafficCounts {
    const { writes, navigations, replies, failures } = this.#counts;
    return {
      writes: writes - earlier.writes,
      navigations: navigations - earlier.navigations,
      replies: replies - earlier.replies,
      failures: failures - earlier.failures,
    };
  }

  failuresSince(earlier: TrafficCounts): RequestFailure[] {
    return [...this.#failures.values()].slice(earlier.failures);
  }

  /** A page that has failed to load since then, and whose frame has not moved on. */
  failedPageSince(earlier: TrafficCounts): RequestFailure | undefined {
    return [...this.#failures]
      .slice(earlier.failures)
      .findLast(([request, { frame }]) => frame && this.#latestLoads.get(frame) === request)?.[1];
  }

  /** Whether the frame's document broke off. Such a document never finishes loading. */
  brokeOff(frame: Frame): boolean {
    const load = this.#latestLoads.get(frame);
    return load !== undefined && requestFailureOf(load) !== undefined;
  }

  dispose(): void {
    this.#context.off('request', this.#began);
    this.#context.off('requestfinished', this.#ended);
    this.#context.off('requestfailed', this.#failed);
    this.#context.off('response', this.#answered);
    this.#context.off('page', this.#watchPage);
    for (const undo of this.#undo) undo();
  }

  readonly #began = (request: Request): void => {
    if (mayWrite(request)) this.#counts.writes += 1;
    if (request.isNavigationRequest()) {
      this.#counts.navigations += 1;
      const frame = frameOf(request);
      if (frame) this.#latestLoads.set(frame, request);
    }
    if (!STREAMS.has(request.resourceType())) this.#pending.add(request);
  };

  readonly #ended = (request: Request): void => {
    if (this.#pending.delete(request)) this.#counts.replies += 1;
  };

  readonly #answered = (response: Response): void => {
    this.#noteFailure(response.request(), response);
  };

  readonly #failed = (request: Request): void => {
    this.#noteFailure(request);
    this.#ended(request);
  };

  #noteFailure(request: Request, response?: Response): void {
    const failure = requestFailureOf(request, response);
    if (failure && !this.#failures.has(request)) this.#failures.set(request, failure);
    this.#counts.failures = this.#failures.size;
  }

  /** The browser reports no end for the requests of a document that is gone. */
  #forget(isGone: (frame: Frame | undefined, request: Request) => boolean): void {
    for (const request of this.#pending) {
      if (isGone(frameOf(request), request)) this.#pending.delete(request);
    }
  }

  readonly #watchPage = (page: Page): void => {
    const onSocket = (socket: WebSocket): void => {
      socket.on('framesent', () => (this.#counts.writes += 1));
    };
    const onDetach = (detached: Frame): void => {
      this.#forget((frame) => frame === detached);
    };
    const onClose = (): void => {
      this.#forget((frame) => !frame || frame.page() === page);
    };
    let earlier = new Set<Request>();
    const onRequest = (request: Request): void => {
      if (request.isNavigationRequest() && frameOf(request) === page.mainFrame()) {
        earlier = new Set([...this.#pending].filter((pending) => pending !== request));
      }
    };
    const onNewDocument = (): void => {
      this.#forget((frame, request) => frame?.page() === page && earlier.has(request));
    };
    page.on('websocket', onSocket).on('framedetached', onDetach).on('close', onClose);
    page.on('request', onRequest).on('domcontentloaded', onNewDocument);
    this.#undo.push(() => {
      page.off('websocket', onSocket).off('framedetached', onDetach).off('close', onClose);
      page.off('request', onRequest).off('domcontentloaded', onNewDocument);
    });
  };
}
