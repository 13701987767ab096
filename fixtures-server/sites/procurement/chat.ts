import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { SiteContext } from '../../../src/task/index.ts';
import { formFields, html, notice, serveForm, type FormState, type Html } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { pathOf, projectPage } from './layout.ts';
import { ASPECTS, type Project } from './state.ts';

const NO_LINE = 'Choose a line.';

function chatPage(project: Project, form: FormState): Html {
  const { client, budget, chat, lines } = project;
  const fields = formFields(form);
  const choices = lines.map(({ id, product, team }) => ({
    value: id,
    label: `${id}: ${product} for ${team}`,
  }));
  const messages = chat.map(
    ({ line, aspect }) => html`<article>
      <p class="own">${aspect} for ${line.id}, the ${line.product} for ${line.team}?</p>
      <p><strong>${client}:</strong> ${line.replies[aspect]}</p></article>`,
  );
  return projectPage(
    project,
    'Chat',
    html`${notice('info', `Questions left: ${budget - chat.length} of ${budget}. They are enough if you ask only where the answer could change an order.`)}
      <form method="post">
        ${fieldRow(
          fields.select({ name: 'line', label: 'Line', choices }),
          fields.select({
            name: 'aspect',
            label: 'Ask about',
            choices: ASPECTS,
            hint: 'Headcount and move-in date are those of the line’s team, and hold for all its lines.',
          }),
        )}
        <button class="button">Ask</button>
      </form>
      <section class="chat" aria-label="Messages, newest first">${messages.reverse()}</section>`,
  );
}

export function chatRoutes(app: FastifyInstance, { accept }: SiteContext, project: Project): void {
  const path = pathOf(project, 'Chat');
  serveForm(app, path, {
    schema: z.object({ line: z.string(NO_LINE), aspect: z.enum(ASPECTS, 'Choose what to ask.') }),
    render: (form) => chatPage(project, form),
    submit({ data: { line: id, aspect }, request, reply }) {
      const line = project.lines.find((one) => one.id === id);
      if (!line) return { errors: { line: NO_LINE } };
      // A double click must not cost a question.
      if (project.chat.some((asked) => asked.line === line && asked.aspect === aspect))
        return reply.redirect(path, 303);
      if (project.chat.length >= project.budget)
        return { errors: { line: `${project.client} will answer no more questions.` } };
      project.chat.push({ line, aspect });
      accept(request, 'question', { line: id, aspect });
      return reply.redirect(path, 303);
    },
  });
}
