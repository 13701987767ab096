import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { readForm, sendPage, type FormState } from '../../kit/index.ts';
import { page, type View } from './layout.ts';
import type { Employee, Office } from './state.ts';

export interface Visit {
  request: FastifyRequest;
  user: Employee;
  /** The `:id` in the path, if it has one. */
  id: string;
}

/** A page with a form that posts back to it. */
export interface FormScreen<Data> {
  view(form: FormState): View;
  /** Errors by field, for data that is well formed but that the books rule out. */
  objections?(data: Data): FormState['errors'] | false;
  /** Set when the page offers no form, as for an invoice that is paid. */
  closed?: boolean;
  /** Stores valid data, and says what to confirm and where. */
  save(data: Data): { flash: string; next: string };
}

/** Adds routes behind the sign-in. A builder that returns nothing gives a 404. */
export interface Screens {
  app: FastifyInstance;
  page(path: string, build: (visit: Visit) => View | undefined): void;
  form<Data>(
    path: string,
    schema: z.ZodType<Data>,
    build: (visit: Visit) => FormScreen<Data> | undefined,
  ): void;
}

export function userOf({ state, session }: Office, request: FastifyRequest): Employee | undefined {
  const { user } = session(request);
  return user === undefined && state.trustedDevice ? state.clerk : (user ?? undefined);
}

export function createScreens(app: FastifyInstance, site: Office): Screens {
  function route<Screen>(
    method: 'GET' | 'POST',
    url: string,
    build: (visit: Visit) => Screen | undefined,
    answer: (screen: Screen, visit: Visit, reply: FastifyReply) => void,
  ): void {
    app.route<{ Params: { id?: string } }>({
      method,
      url,
      handler(request, reply) {
        const user = userOf(site, request);
        const visit = user && { request, user, id: request.params.id ?? '' };
        const screen = visit && build(visit);
        if (screen) answer(screen, visit, reply);
        else reply.callNotFound();
      },
    });
  }

  function show(view: View, { request, user }: Visit, reply: FastifyReply, status = 200): void {
    const session = site.session(request);
    const { flash } = session;
    delete session.flash;
    sendPage(reply, page(view, { user, url: request.url, flash }), status);
  }

  return {
    app,
    page(path, build) {
      route('GET', path, build, show);
    },
    form(path, schema, build) {
      route('GET', path, build, (screen, visit, reply) => {
        show(screen.view({}), visit, reply);
      });
      route('POST', path, build, (screen, visit, reply) => {
        const form = readForm(visit.request.body, schema);
        const errors = form.data && screen.objections?.(form.data);
        if (screen.closed) show(screen.view({}), visit, reply, 409);
        else if (!form.data) show(screen.view(form), visit, reply, 422);
        else if (errors) show(screen.view({ ...form, errors }), visit, reply, 422);
        else {
          const { flash, next } = screen.save(form.data);
          site.session(visit.request).flash = flash;
          reply.redirect(next, 303);
        }
      });
    },
  };
}
