import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  type Form,
  type Html,
} from '../../kit/index.ts';
import { articlePage } from './layout.ts';
import type { Receipt, Utility } from './state.ts';

/** Errors by field, a receipt to show, or the next page. */
export type Outcome = { errors: Record<string, string> } | Receipt | { next: string };

interface UtilityForm<Data> extends Pick<Form<Data>, 'schema' | 'initial'> {
  path: string;
  render(fields: ReturnType<typeof formFields>, request: FastifyRequest): Html;
  submit(data: Data, request: FastifyRequest): Outcome;
}

/** Serves a German form that leads to the next page or to a receipt. */
export function serveUtilityForm<Data>(
  app: FastifyInstance,
  { session }: Utility,
  form: UtilityForm<Data>,
): void {
  serveForm(app, form.path, {
    schema: form.schema,
    initial: form.initial,
    render: (entered, request) => form.render(formFields(entered, 'de'), request),
    submit({ data, request, reply }) {
      const outcome = form.submit(data, request);
      if ('errors' in outcome) return outcome;
      if ('next' in outcome) return reply.redirect(outcome.next, 303);
      session(request).receipt = outcome;
      return reply.redirect('/bestaetigung', 303);
    },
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
