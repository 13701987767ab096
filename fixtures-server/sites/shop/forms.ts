import type { FastifyInstance } from 'fastify';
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

function formPage<Data extends Fields>(spec: ShopForm<Data>, form: FormState): Html {
  return sheetPage(
    spec.title,
    html`<form method="post">
      ${spec.controls(formFields(form), form)}
      <button class="button">${spec.button}</button>
    </form>`,
    spec.note,
  );
}

/** Serves a form and its thank-you page. The route may hold an `:id`. */
export function serveShopForm<Data extends Fields>(
  app: FastifyInstance,
  { state, accept }: Shop,
  route: string,
  formFor: (id: string) => ShopForm<Data> | undefined,
): void {
  serveForm(app, route, (request, reply, serve) => {
    const { id = '' } = request.params;
    const spec = formFor(id);
    if (!spec) return reply.callNotFound();
    return serve({
      schema: spec.schema,
      render: (form) => formPage(spec, form),
      submit({ data }) {
        const path = route.replace(':id', id);
        spec.store?.(data);
        state.sentForms.push(path);
        accept(request, spec.write, { ...spec.subject, ...data });
        return reply.redirect(`${path}/thanks`, 303);
      },
    });
  });

  app.get<{ Params: { id?: string } }>(`${route}/thanks`, ({ params: { id = '' } }, reply) => {
    const spec = formFor(id);
    if (!spec) return reply.callNotFound();
    const path = route.replace(':id', id);
    if (!state.sentForms.includes(path)) return reply.redirect(path, 303);
    const content = html`${notice('success', spec.thanks)}<a href="/">Continue shopping</a>`;
    return sendPage(reply, sheetPage('Thank you', content));
  });
}
