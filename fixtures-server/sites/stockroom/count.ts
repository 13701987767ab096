import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { SiteContext } from '../../../src/task/index.ts';
import {
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { articleName, labelInWords } from './labels.ts';
import { page } from './layout.ts';
import { COUNTING_RULES } from './photos.ts';
import type { StockroomState } from './state.ts';

const RULE = 'Enter a whole number.';

/** With or without a mark between thousands. */
const pieces = z
  .string(RULE)
  .trim()
  .regex(/^(\d{1,6}|\d{1,3}[, ]\d{3})$/, RULE)
  .transform((written) => Number(written.replace(/\D/g, '')));

function countForm({ sheet }: StockroomState, form: FormState): Html {
  const fields = formFields(form);
  const rows = sheet.map(({ sku, label }) => [
    sku,
    articleName(label),
    labelInWords(label),
    fields.input({
      name: sku,
      label: `Pieces of ${sku}`,
      attributes: { inputmode: 'numeric', autocomplete: 'off' },
    }),
  ]);
  return html`${form.errors && notice('error', 'Nothing was submitted. Correct the marked lines.')}
    ${COUNTING_RULES}
    <form class="sheet" method="post">
      ${dataTable('Articles to count', ['Article', 'Description', 'Label', 'Pieces'], rows)}
      <p class="hint">The sheet can be submitted once, and keeps no draft.</p>
      <button class="button">Submit count</button>
    </form>`;
}

export function countRoutes(
  app: FastifyInstance,
  { state, accept }: SiteContext<StockroomState>,
): void {
  const title = `Count sheet for rack ${state.rackName}`;
  const schema = z.object(Object.fromEntries(state.sheet.map(({ sku }) => [sku, pieces])));

  serveForm(app, '/count', (request, reply, serve) => {
    if (state.isSubmitted) {
      const closed = notice('success', 'The count has been submitted, and the sheet is closed.');
      const status = request.method === 'POST' ? 409 : 200;
      return sendPage(reply, page('Count sheet', title, closed), status);
    }
    return serve({
      schema,
      render: (form) => page('Count sheet', title, countForm(state, form)),
      submit({ data }) {
        state.isSubmitted = true;
        accept(request, 'count', data);
        return reply.redirect('/count', 303);
      },
    });
  });
}
