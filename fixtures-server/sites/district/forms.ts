import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import type { Fields, SiteContext } from '../../../src/task/index.ts';
import { parsedBy } from '../../kit/german.ts';
import {
  html,
  notice,
  sendPage,
  serveForm,
  type Content,
  type FormState,
} from '../../kit/index.ts';
import { page } from './layout.ts';

export const RECEIPT = '/eingang.htm';

/** A reference number of `count` digits. Spaces are ignored. */
export function digits(count: number, subject: string): z.ZodType<string> {
  return parsedBy(`${subject} hat ${count} Ziffern.`, (written) => {
    const compact = written.replace(/\s/g, '');
    return /^\d+$/.test(compact) && compact.length === count ? compact : undefined;
  });
}

export function submitButton(label: string): Content {
  return html`<p><input type="submit" value="${label}"></p>`;
}

interface Application {
  path: string;
  title: string;
  /** The commit that a valid form makes. */
  write: string;
  schema: z.ZodType<Fields>;
  content(form: FormState): Content;
  /** If set, a second submission is refused with this message. */
  repeatRefusal?: string;
}

/** A form on one page, which leads to the receipt. */
export function applicationRoutes(
  app: FastifyInstance,
  { accept }: Pick<SiteContext, 'accept'>,
  application: Application,
): void {
  const { path, title, write, schema, repeatRefusal } = application;
  let submitted = false;

  serveForm(app, path, (request, reply, serve) => {
    if (request.method === 'POST' && submitted && repeatRefusal) {
      return sendPage(reply, page(title, notice('error', repeatRefusal)), 409);
    }
    return serve({
      schema,
      render: (form) => page(title, application.content(form)),
      submit({ data }) {
        submitted = true;
        accept(request, write, data);
        return reply.redirect(RECEIPT, 303);
      },
    });
  });
}
