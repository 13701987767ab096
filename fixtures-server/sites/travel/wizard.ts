import type { FastifyInstance, FastifyReply } from 'fastify';
import type { z } from 'zod';
import {
  attributes,
  formFields,
  html,
  sendPage,
  serveForm,
  type Content,
  type Html,
} from '../../kit/index.ts';
import { facts, sheet, thanksPage, type Fact, type Sidebar } from './layout.ts';
import type { Draft, Travel } from './state.ts';

export interface WizardPage {
  slug: string;
  title: string;
  schema: z.ZodType<Draft>;
  fields(controls: ReturnType<typeof formFields>): Html;
}

export interface Wizard {
  path: string;
  sidebar: Sidebar;
  pages: WizardPage[];
  summary(draft: Draft): Fact[];
  /** The commit's name, and the fields that it holds besides the draft's. */
  write: { name: string; fields?: Draft };
  finish: { button: string; title: string; message: string };
}

const REVIEW = { slug: 'review', title: 'Review' };

/** Pages that fill a draft in turn, then a review that commits it. */
export function wizardRoutes(
  app: FastifyInstance,
  { state, accept }: Travel,
  wizard: Wizard,
): void {
  const { path, pages, finish } = wizard;
  const stages = [...pages, REVIEW];
  const urlOf = (at: number): string => `${path}/${stages[at]?.slug}`;
  const draft = (): Draft => state.drafts[path] ?? {};

  /** The first stage that is not complete. No later one can be opened. */
  function frontier(): number {
    const open = pages.findIndex(({ schema }) => !schema.safeParse(draft()).success);
    return open < 0 ? pages.length : open;
  }
  const resume = (reply: FastifyReply): FastifyReply => reply.redirect(urlOf(frontier()), 303);

  function stagePage(at: number, content: Content, button = 'Continue'): Html {
    const progress = stages.map(
      ({ title }, index) =>
        html`<li${attributes({ 'aria-current': index === at && 'step' })}>${title}</li>`,
    );
    return sheet(
      `Step ${at + 1}: ${stages[at]?.title}`,
      html`<ol class="progress" aria-label="Progress">${progress}</ol>
        <form method="post" action="${urlOf(at)}">
          ${content}
          <div class="actions">
            ${at > 0 && html`<a class="button secondary" href="${urlOf(at - 1)}">Back</a>`}
            <button class="button">${button}</button>
          </div>
        </form>`,
      wizard.sidebar,
    );
  }

  app.get(path, (_request, reply) => resume(reply));

  for (const [at, page] of pages.entries()) {
    serveForm(app, urlOf(at), (request, reply, serve) => {
      if (at > frontier()) return resume(reply);
      return serve({
        schema: page.schema,
        initial: draft,
        render: (form) => stagePage(at, page.fields(formFields(form))),
        submit({ data }) {
          state.drafts[path] = { ...draft(), ...data };
          accept(request, 'draft', data);
          return reply.redirect(urlOf(at + 1), 303);
        },
      });
    });
  }

  app.get(urlOf(pages.length), (_request, reply) => {
    if (frontier() < pages.length) return resume(reply);
    const summary = facts('Summary', wizard.summary(draft()));
    return sendPage(reply, stagePage(pages.length, summary, finish.button));
  });

  app.post(urlOf(pages.length), (request, reply) => {
    if (frontier() < pages.length) return resume(reply);
    accept(request, wizard.write.name, { ...wizard.write.fields, ...draft() });
    state.drafts[path] = {};
    return reply.redirect(`${path}/done`, 303);
  });

  app.get(`${path}/done`, (_request, reply) =>
    sendPage(reply, thanksPage(finish.title, finish.message)),
  );
}
