import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import {
  formFields,
  html,
  notice,
  readForm,
  sendPage,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { articlePage } from './layout.ts';
import type { Receipt, Utility } from './state.ts';

/** A refusal by field, a receipt to show, or the next page. */
export type Outcome = { errors: Record<string, string> } | Receipt | { next: string };

interface ServedForm<Data> {
  path: string;
  schema: z.ZodType<Data>;
  /** The values that the form opens with. */
  initial?(request: FastifyRequest): FormState['values'];
  render(fields: ReturnType<typeof formFields>, request: FastifyRequest): Html;
  submit(data: Data, request: FastifyRequest): Outcome;
}

/** Shows a form, shows it again with its errors, and redirects once it is taken. */
export function serveForm<Data>(
  app: FastifyInstance,
  { session }: Utility,
  form: ServedForm<Data>,
): void {
  app.get(form.path, (request, reply) =>
    sendPage(reply, form.render(formFields({ values: form.initial?.(request) }, 'de'), request)),
  );

  app.post(form.path, (request, reply) => {
    const { data, values, errors = {} } = readForm(request.body, form.schema);
    const outcome = data === undefined ? { errors } : form.submit(data, request);
    if ('errors' in outcome) {
      return sendPage(reply, form.render(formFields({ values, ...outcome }, 'de'), request), 422);
    }
    if ('next' in outcome) return reply.redirect(outcome.next, 303);
    session(request).receipt = outcome;
    return reply.redirect('/bestaetigung', 303);
  });
}

export function receiptRoute(app: FastifyInstance, { session }: Utility): void {
  app.get('/bestaetigung', (request, reply) => {
    const { receipt } = session(request);
    if (!receipt) return reply.redirect('/', 303);
    const content = html`${notice('success', receipt.text)}<p><a href="/portal">${receipt.onward ?? 'Weiter zum Kundenportal'}</a></p>`;
    return sendPage(reply, articlePage(receipt.title, content));
  });
}
