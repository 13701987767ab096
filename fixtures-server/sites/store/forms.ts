import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { formFields, serveForm, type FormState, type Html } from '../../kit/index.ts';
import { renderPage, type Page } from './layout.ts';
import type { Store } from './state.ts';

/** The ticked boxes of one name. */
export const tickedValues = z
  .union([z.string(), z.array(z.string())])
  .default([])
  .transform((values) => [values].flat());

export function emailField(form: FormState): Html {
  return formFields(form, 'de').input({
    name: 'email',
    label: 'E-Mail-Adresse',
    attributes: { type: 'email' },
  });
}

/** Leads to a confirmation that can be reloaded without sending anything again. */
export function confirm(
  site: Store,
  reply: FastifyReply,
  title: string,
  message: string,
): FastifyReply {
  site.session(reply.request).confirmation = { title, message };
  return reply.redirect('/bestaetigung', 303);
}

interface FormRoute<Data> {
  path: string;
  schema: z.ZodType<Data>;
  page: (form: FormState, request: FastifyRequest) => Page;
  /** What the form holds when it is opened. */
  defaults?: (request: FastifyRequest) => FormState['values'];
  /** Errors by field, for data that is well formed and still cannot be taken. */
  refuse?: (data: Data) => FormState['errors'] | false;
  submit: (data: Data, reply: FastifyReply) => FastifyReply;
}

/** Serves a form in the store's layout. */
export function formRoute<Data>(app: FastifyInstance, site: Store, route: FormRoute<Data>): void {
  serveForm(app, route.path, (request, reply, serve) =>
    serve({
      schema: route.schema,
      initial: route.defaults,
      render: (form) => renderPage(site, reply, route.page(form, request)),
      submit({ data }) {
        const errors = route.refuse?.(data);
        return errors ? { errors } : route.submit(data, reply);
      },
    }),
  );
}
