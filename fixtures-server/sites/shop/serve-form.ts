import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import type { Fields } from '../../../src/task/index.ts';
import type { FormFields } from '../../kit/forms.ts';
import {
  formFields,
  html,
  notice,
  readForm,
  sendPage,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { sheetPage } from './layout.ts';
import type { Shop } from './state.ts';

export interface ShopForm<Data extends Fields = Fields> {
  /** The commit that a valid submission makes. */
  write: string;
  title: string;
  note: Content;
  schema: z.ZodType<Data>;
  /** What the form is about, such as a product. It goes into the commit beside the entries. */
  subject?: Fields;
  controls(fields: FormFields, form: FormState): Content;
  button: string;
  store?(data: Data): void;
  thanks: string;
}

function formPage<Data extends Fields>(spec: ShopForm<Data>, form: FormState = {}): Html {
  return sheetPage(
    spec.title,
    html`<form method="post">
      ${spec.controls(formFields(form), form)}
      <button class="button">${spec.button}</button>
    </form>`,
    spec.note,
  );
}

/** Serves a form, its submission and its page of thanks. The route may hold an `:id`. */
export function serveForm<Data extends Fields>(
  app: FastifyInstance,
  { state, accept }: Shop,
  route: string,
  formFor: (id: string) => ShopForm<Data> | undefined,
): void {
  type Route = { Params: { id?: string } };

  app.get<Route>(route, ({ params: { id = '' } }, reply) => {
    const spec = formFor(id);
    return spec ? sendPage(reply, formPage(spec)) : reply.callNotFound();
  });

  app.post<Route>(route, (request, reply) => {
    const { id = '' } = request.params;
    const spec = formFor(id);
    if (!spec) return reply.callNotFound();
    const form = readForm(request.body, spec.schema);
    if (!form.data) return sendPage(reply, formPage(spec, form), 422);
    const path = route.replace(':id', id);
    spec.store?.(form.data);
    state.sentForms.push(path);
    accept(request, spec.write, { ...spec.subject, ...form.data });
    return reply.redirect(`${path}/thanks`, 303);
  });

  app.get<Route>(`${route}/thanks`, ({ params: { id = '' } }, reply) => {
    const spec = formFor(id);
    if (!spec) return reply.callNotFound();
    const path = route.replace(':id', id);
    if (!state.sentForms.includes(path)) return reply.redirect(path, 303);
    const content = html`${notice('success', spec.thanks)}<a href="/">Continue shopping</a>`;
    return sendPage(reply, sheetPage('Thank you', content));
  });
}
