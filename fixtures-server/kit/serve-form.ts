import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { readForm, type FormState } from './forms.ts';
import type { Html } from './html.ts';
import { sendPage } from './pages.ts';

interface FormRoute {
  Params: Record<string, string | undefined>;
  Querystring: Record<string, unknown>;
}

/** A form for `serveForm`. */
export interface Form<Data> {
  /** Validates the posted fields. Its messages become the fields' errors. */
  schema: z.ZodType<Data>;
  /** The values that the form opens with. Without it, the form opens empty. */
  initial?: (request: FastifyRequest) => FormState['values'];
  /** The whole page, with the values and errors to show. */
  render: (form: FormState, request: FastifyRequest) => Html;
  /**
   * Handles a valid submission: `data` is the schema's output, and `values` is what was typed.
   * Return the reply, usually a 303 redirect, or `{ errors }` to show the form again with 422.
   */
  submit: (submission: {
    data: Data;
    values: FormState['values'];
    request: FastifyRequest;
    reply: FastifyReply;
  }) => FastifyReply | { errors: Record<string, string> };
}

// `serve` is a call and not a return value, so that TypeScript infers `data` from the schema.
type FormHandler = (
  request: FastifyRequest<FormRoute>,
  reply: FastifyReply,
  serve: <Data>(form: Form<Data>) => FastifyReply,
) => FastifyReply | void;

function respond<Data>(
  form: Form<Data>,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  if (request.method !== 'POST') {
    return sendPage(reply, form.render({ values: form.initial?.(request) }, request));
  }
  const { data, values, errors = {} } = readForm(request.body, form.schema);
  const result = data === undefined ? { errors } : form.submit({ data, values, request, reply });
  if (!('errors' in result)) return result;
  return sendPage(reply, form.render({ values, errors: result.errors }, request), 422);
}

/**
 * Serves a form that posts to its own path. GET shows it. POST validates it, and either shows it
 * again with its errors and status 422, or calls `submit`.
 *
 * If the form depends on the request, pass a handler instead. It runs on each GET and POST, and
 * either replies itself or calls `serve` with the form.
 *
 * @example
 * serveForm(app, '/newsletter', {
 *   schema: z.object({ email: emailAddress() }),
 *   render(form) {
 *     const email = formFields(form).input({ name: 'email', label: 'Email' });
 *     const body = html`<form method="post">${email}<button>Subscribe</button></form>`;
 *     return htmlDocument({ title: 'Newsletter', body });
 *   },
 *   submit({ data, request, reply }) {
 *     accept(request, 'subscription', data);
 *     return reply.redirect('/thanks', 303);
 *   },
 * });
 *
 * @example
 * serveForm(app, '/profile', (request, reply, serve) =>
 *   session(request).signedIn ? serve(profileForm) : reply.redirect('/sign-in', 303),
 * );
 */
export function serveForm<Data>(
  app: FastifyInstance,
  path: string,
  form: Form<Data> | FormHandler,
): void {
  app.route<FormRoute>({
    method: ['GET', 'POST'],
    url: path,
    handler: (request, reply) =>
      typeof form === 'function'
        ? form(request, reply, (chosen) => respond(chosen, request, reply))
        : respond(form, request, reply),
  });
}
