import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { SiteContext } from '../../../src/task/index.ts';
import {
  formFields,
  html,
  notice,
  optionalText,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { pathOf, projectPage } from './layout.ts';
import type { Project } from './state.ts';

const HEADINGS = ['Line', 'For', 'Article', 'Packs', 'Or'];

function sheet(project: Project, form: FormState): Html {
  const { lines, closed } = project;
  const fields = formFields(form);
  const input = (name: string, label: string): Html =>
    fields.input({ name, label, optional: true, attributes: { autocomplete: 'off' } });
  const rows = lines.map(({ id, product, team }) => [
    id,
    `${product} for ${team}`,
    ...(closed.has(id)
      ? [closed.get(id), '', '']
      : [
          input(`${id}-article`, `${id} article`),
          input(`${id}-packs`, `${id} packs`),
          fields.checkbox({ name: `${id}-cannot`, label: `${id} cannot be done` }),
        ]),
  ]);
  return projectPage(
    project,
    'Order sheet',
    html`${form.errors && notice('error', 'Nothing was sent. Correct the marked lines.')}
      <p>Closed: ${closed.size} of ${lines.length} lines. Sending closes each line that you have filled in, for good,
        and leaves the others open. The sheet keeps no draft. Orders are not checked against the brief or the stock.</p>
      <form class="sheet" method="post">
        ${dataTable('Lines to close', HEADINGS, rows)}
        ${closed.size < lines.length && html`<button class="button">Send final orders</button>`}
      </form>`,
  );
}

export function orderRoutes(app: FastifyInstance, { accept }: SiteContext, project: Project): void {
  const path = pathOf(project, 'Order sheet');
  const numbers = project.products.flatMap(({ articles }) => articles.map(({ number }) => number));
  serveForm(app, path, {
    schema: z.record(z.string(), optionalText),
    render: (form) => sheet(project, form),
    submit({ data, request, reply }) {
      const entries = project.lines
        .map(({ id }) => ({
          line: id,
          article: data[`${id}-article`]?.toUpperCase() ?? '',
          packs: data[`${id}-packs`] ?? '',
          cannot: Boolean(data[`${id}-cannot`]),
        }))
        .filter((one) => !project.closed.has(one.line) && (one.article || one.packs || one.cannot));

      const errors: Record<string, string> = {};
      for (const { line, article, packs, cannot } of entries) {
        if (cannot) {
          if (article || packs) errors[`${line}-cannot`] = 'Order or tick, not both.';
          continue;
        }
        if (!numbers.includes(article)) errors[`${line}-article`] = 'Not in this catalogue.';
        if (!/^[1-9]\d{0,2}$/.test(packs)) errors[`${line}-packs`] = 'Enter 1 to 999 packs.';
      }
      if (Object.keys(errors).length > 0) return { errors };

      for (const { line, article, packs, cannot } of entries) {
        project.closed.set(line, cannot ? 'Cannot be done' : `Ordered: ${packs} × ${article}`);
        if (cannot) accept(request, 'refusal', { line });
        else accept(request, 'order', { line, article, packs: Number(packs) });
      }
      return reply.redirect(path, 303);
    },
  });
}
