import type { BrowserContext, Request } from '@playwright/test';
import { SAFE_METHODS } from '../../fixtures-server/safe-methods.ts';
import type { Session } from '../trial/session.ts';

const ASSETS = ['script', 'stylesheet', 'font', 'image'];

export function isAsset(request: Request): boolean {
  return request.method() === 'GET' && ASSETS.includes(request.resourceType());
}

/** For a trial on the user's app: lets its assets past the browser's fence, and notes what else goes to another origin. */
export async function watchOtherHosts(context: BrowserContext, session: Session): Promise<void> {
  context.on('request', (request) => {
    const { origin, protocol } = new URL(request.url());
    if (
      !SAFE_METHODS.includes(request.method()) &&
      protocol.startsWith('http') &&
      !session.serves(origin)
    )
      session.note(
        `The browser sent a ${request.method()} to ${origin}, past the proxy. The record cannot judge it.`,
      );
  });
  context.on('requestfailed', (request) => {
    if (isAsset(request) && request.failure()?.errorText.includes('NAME_NOT_RESOLVED'))
      session.note(
        `The page could not load from ${new URL(request.url()).host}. List it under assetHosts if the app needs it.`,
      );
  });

  const hosts = session.apps.flatMap(({ assetHosts = [] }) =>
    assetHosts.map((host) => host.toLowerCase()),
  );
  if (hosts.length === 0) return;
  await context.route(
    ({ host }) => hosts.includes(host),
    async (route) => {
      // Our own process fetches it, since the browser resolves no outside name.
      const response = isAsset(route.request())
        ? await route.fetch().catch(() => undefined)
        : undefined;
      await (response ? route.fulfill({ response }) : route.abort()).catch(() => undefined);
    },
  );
}
