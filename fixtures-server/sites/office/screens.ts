import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { sendPage, serveForm, type FormState, type Html } from '../../kit/index.ts';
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
  /** Errors by field, for data that is well formed but conflicts with what is stored. */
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
  function visitOf(request: FastifyRequest, id = ''): Visit | undefined {
    const user = userOf(site, request);
    return user && { request, user, id };
  }

  /** Renders a view with the session's flash message, which is shown only once. */
  function render(view: View, { request, user }: Visit): Html {
    const session = site.session(request);
    const { flash } = session;
    delete session.flash;
    return page(view, { user, url: request.url, flash });
  }

  return {
    app,
    page(path, build) {
      app.get<{ Params: { id?: string } }>(path, (request, reply) => {
        const visit = visitOf(request, request.params.id);
        const view = visit && build(visit);
        return view ? sendPage(reply, render(view, visit)) : reply.callNotFound();
      });
    },
    form(path, schema, build) {
      serveForm(app, path, (request, reply, serve) => {
        const visit = visitOf(request, request.params.id);
        const screen = visit && build(visit);
        if (!screen) return reply.callNotFound();
        if (request.method === 'POST' && screen.closed) {
          return sendPage(reply, render(screen.view({}), visit), 409);
        }
        return serve({
          schema,
          render: (form) => render(screen.view(form), visit),
          submit({ data }) {
            const errors = screen.objections?.(data);
            if (errors) return { errors };
            const { flash, next } = screen.save(data);
            site.session(request).flash = flash;
            return reply.redirect(next, 303);
          },
        });
      });
    },
  };
}
