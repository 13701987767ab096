import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Fields } from '../../../src/task/index.ts';
import type { FormFields } from '../../kit/forms.ts';
import {
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { facts } from '../../kit/parts.ts';
import { errorPage, page, type Language } from './layout.ts';
import type { City } from './state.ts';

export interface Case {
  write: string;
  /** What the receipt calls it. */
  service: string;
  lang?: Language;
}

export interface OnlineForm extends Case {
  path: string;
  schema: z.ZodType<Fields>;
  /** Whether it takes one answer and refuses a second. */
  once?: boolean;
  /** The path of a lookup page that the visitor must have passed first. */
  behind?: string;
  view: (form: FormState, request: FastifyRequest) => Html;
}

export function postForm(
  action: string,
  form: FormState,
  button: string,
  controls: (fields: FormFields) => Content,
): Html {
  return html`<form method="post" action="${action}">${controls(formFields(form, 'de'))}<button class="button">${button}</button></form>`;
}

/** Records a case and leads to its receipt. */
export function fileCase(
  { state, session, accept }: City,
  reply: FastifyReply,
  { write, service, lang = 'de' }: Case,
  fields: Fields,
  details?: Record<string, string>,
): FastifyReply {
  const number = `2027-${state.nextCase++}`;
  (session(reply.request).receipts ??= {})[number] = { service, lang, details };
  accept(reply.request, write, fields);
  return reply.redirect(`/eingang/${number}`, 303);
}

export function serveOnlineForm(app: FastifyInstance, site: City, form: OnlineForm): void {
  const { state, session } = site;
  serveForm(app, form.path, (request, reply, serve) => {
    if (form.behind && !session(request).opened?.includes(form.behind)) {
      return reply.redirect(form.behind, 303);
    }
    if (request.method === 'POST' && form.once && state.answered.has(form.write)) {
      const refusal = notice('error', 'Ihre Angabe liegt bereits vor und lässt sich nicht ändern.');
      return sendPage(reply, page(form.service, refusal), 409);
    }
    return serve({
      schema: form.schema,
      render: form.view,
      submit({ data }) {
        if (form.once) state.answered.add(form.write);
        return fileCase(site, reply, form, data);
      },
    });
  });
}

export function receiptRoutes(app: FastifyInstance, { session }: City): void {
  app.get<{ Params: { number: string } }>('/eingang/:number', (request, reply) => {
    const { number } = request.params;
    const { receipts = {} } = session(request);
    const receipt = Object.hasOwn(receipts, number) ? receipts[number] : undefined;
    if (!receipt) return sendPage(reply, errorPage(404), 404);
    const [title, words] =
      receipt.lang === 'en'
        ? ['Request received', 'Thank you. Your case number is']
        : ['Eingangsbestätigung', 'Vielen Dank. Ihre Vorgangsnummer lautet'];
    const content = html`<h2>${receipt.service}</h2>${notice('success', `${words} ${number}.`)}${receipt.details && facts(receipt.details)}`;
    return sendPage(reply, page(title, content, receipt.lang));
  });
}
