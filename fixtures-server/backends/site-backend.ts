import cookie from '@fastify/cookie';
import type { Site, SiteContext } from '../../src/task/site.ts';
import type { Backend, BackendContext } from './backend.ts';
import { parseBodies } from './bodies.ts';
import { CookieSessions } from './cookie-sessions.ts';

/** Answers with a site's own Fastify routes, from this trial's state. */
export function siteBackend(site: Site, state: unknown): Backend {
  const plugins: Site['origins'] = { ...site.origins, main: site };
  let shared: CookieSessions | undefined;
  const sessionsFor = ({ cookieName }: BackendContext): CookieSessions =>
    (shared ??= new CookieSessions(cookieName('session')));

  return {
    name: site.name,
    writes: site.writes,
    origins: Object.keys(plugins),
    prepare(app, context) {
      sessionsFor(context).issueCookies(app);
      void app.register(cookie);
      parseBodies(app);
    },
    route(app, origin, context) {
      const { origins, accept, cookieName } = context;
      const session: SiteContext['session'] = (request) => sessionsFor(context).of(request);
      return plugins[origin]?.routes(app, { origins, accept, cookieName, state, session });
    },
  };
}
