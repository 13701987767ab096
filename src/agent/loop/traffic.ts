import type { BrowserContext, Frame, Page, Request, WebSocket } from '@playwright/test';

const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);
const STREAMS = new Set(['eventsource', 'websocket', 'media']);

export interface TrafficCounts {
  /** Requests and socket messages that may have changed something on a server. */
  writes: number;
  navigations: number;
  replies: number;
}

function frameOf(request: Request): Frame | undefined {
  try {
    return request.frame();
  } catch {
    // A service worker's request has no frame, nor has the first one of a new tab.
    return undefined;
  }
}

/** Watches what leaves a browser context. */
export class Traffic {
  readonly #context: BrowserContext;
  readonly #pending = new Set<Request>();
  readonly #counts: TrafficCounts = { writes: 0, navigations: 0, replies: 0 };
  readonly #undo: (() => void)[] = [];

  constructor(context: BrowserContext) {
    this.#context = context;
    context.on('request', this.#began);
    context.on('requestfinished', this.#ended);
    context.on('requestfailed', this.#ended);
    context.on('page', this.#watchPage);
    context.pages().forEach(this.#watchPage);
  }

  /** Whether a request is still waiting for its answer. Streams never end, and do not count. */
  get busy(): boolean {
    return this.#pending.size > 0;
  }

  counts(): TrafficCounts {
    return { ...this.#counts };
  }

  since(earlier: TrafficCounts): TrafficCounts {
    const { writes, navigations, replies } = this.#counts;
    return {
      writes: writes - earlier.writes,
      navigations: navigations - earlier.navigations,
      replies: replies - earlier.replies,
    };
  }

  dispose(): void {
    this.#context.off('request', this.#began);
    this.#context.off('requestfinished', this.#ended);
    this.#context.off('requestfailed', this.#ended);
    this.#context.off('page', this.#watchPage);
    for (const undo of this.#undo) undo();
  }

  readonly #began = (request: Request): void => {
    if (!SAFE_METHODS.has(request.method())) this.#counts.writes += 1;
    if (request.isNavigationRequest()) this.#counts.navigations += 1;
    if (!STREAMS.has(request.resourceType())) this.#pending.add(request);
  };

  readonly #ended = (request: Request): void => {
    if (this.#pending.delete(request)) this.#counts.replies += 1;
  };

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
