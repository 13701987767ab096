import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Fields } from '../../../src/task/index.ts';
import type { FormFields } from '../../kit/forms.ts';
import { html, readForm, sendPage, serveForm, type Content, type Html } from '../../kit/index.ts';
import { facts } from '../../kit/parts.ts';
import { servicePage } from './layout.ts';
import { fileCase, postForm, type Case } from './online-form.ts';
import type { City } from './state.ts';

export interface WizardPage<Data = unknown> {
  slug: string;
  title: string;
  schema: z.ZodType<Data>;
  controls: (fields: FormFields) => Content;
}

export interface Result {
  fields: Fields;
  /** What the summary shows, by label. */
  summary: Record<string, string>;
  /** What the receipt repeats, by label. */
  receipt?: Record<string, string>;
}

/** Gives a page's answers, or undefined while it has no valid ones. */
export type Ask = <Data>(page: WizardPage<Data>) => Data | undefined;

export interface Wizard extends Case {
  path: string;
  office: string;
  button: string;
  /**
   * Asks page after page, and stops at the first without answers. It runs anew on each request, so
   * a changed answer drops the pages that no longer apply.
   */
  flow(ask: Ask): Result | undefined;
}

const SUMMARY = { slug: 'zusammenfassung', title: 'Zusammenfassung' };

export function serveWizard(app: FastifyInstance, site: City, wizard: Wizard): void {
  const { path } = wizard;
  const draftOf = (request: FastifyRequest): Record<string, unknown> =>
    ((site.session(request).drafts ??= {})[path] ??= {});

  function walk(request: FastifyRequest): { pages: WizardPage[]; result?: Result } {
    const pages: WizardPage[] = [];
    const result = wizard.flow((page) => {
      pages.push(page);
      return page.schema.safeParse(draftOf(request)[page.slug]).data;
    });
    return { pages, result };
  }

  function frame(trail: Pick<WizardPage, 'slug' | 'title'>[], content: Content): Html {
    const title = trail.at(-1)?.title;
    const earlier = trail
      .slice(0, -1)
      .map((page) => html`<li><a href="${path}/${page.slug}">${page.title}</a></li>`);
    return servicePage(
      wizard.service,
      wizard.office,
      html`<ol class="progress" aria-label="Schritte">${earlier}<li aria-current="step">${title}</li></ol><h2>${title}</h2>${content}`,
    );
  }

  app.get(path, (request, reply) => reply.redirect(`${path}/${walk(request).pages[0]?.slug}`, 303));

  serveForm(app, `${path}/:slug`, (request, reply, serve) => {
    const { slug = '' } = request.params;
    const { pages, result } = walk(request);

    if (result && slug === SUMMARY.slug) {
      if (request.method === 'POST') {
        delete site.session(request).drafts?.[path];
        return fileCase(site, reply, wizard, result.fields, result.receipt);
      }
      const form = postForm(`${path}/${slug}`, {}, wizard.button, () => facts(result.summary));
      return sendPage(reply, frame([...pages, SUMMARY], form));
    }

    const at = pages.findIndex((page) => page.slug === slug);
    const page = pages[at];
    if (!page) return reply.redirect(`${path}/${pages.at(-1)?.slug}`, 303);
    return serve({
      schema: page.schema,
      initial: () => readForm(draftOf(request)[slug], page.schema).values,
      render: (form) =>
        frame(pages.slice(0, at + 1), postForm(`${path}/${slug}`, form, 'Weiter', page.controls)),
      submit({ values }) {
        draftOf(request)[slug] = values;
        return reply.redirect(`${path}/${(walk(request).pages[at + 1] ?? SUMMARY).slug}`, 303);
      },
    });
  });
}

/** Lets a page's type follow from its schema. */
export function wizardPage<Data>(page: WizardPage<Data>): WizardPage<Data> {
  return page;
}
