import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  html,
  notice,
  sendPage,
  serveForm,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import type { Frame, Language } from './layout.ts';
import { answersSchema, controls, type Answers, type Question } from './questions.ts';
import { newReference, type InsurerState } from './state.ts';

export interface SimpleForm {
  path: string;
  title: string;
  frame: Frame;
  lang?: Language;
  intro: () => Content;
  questions: readonly Question[];
  button: string;
  /** Refuses a second submission. */
  once?: boolean;
  /** Errors by field, from rules that span several answers. */
  conflicts?: (answers: Answers) => Record<string, string> | undefined;
  store: (request: FastifyRequest, answers: Answers) => void;
}

const WORDS = {
  de: {
    thanks: 'Vielen Dank',
    received: 'Ihre Angaben sind bei uns eingegangen. Vorgangsnummer:',
    repeated: 'Ihre Angaben liegen uns bereits vor und lassen sich nicht mehr ändern.',
  },
  en: {
    thanks: 'Thank you',
    received: 'We have received your details. Reference:',
    repeated: 'We already have your details, and they can no longer be changed.',
  },
};

/**
 * Serves the thank-you page under a form's path. The returned function stores a receipt and
 * returns that page's path.
 */
export function receiptRoute(
  app: FastifyInstance,
  state: InsurerState,
  { path, title, frame, lang = 'de' }: Pick<SimpleForm, 'path' | 'title' | 'frame' | 'lang'>,
): () => string {
  const address = `${path}/${lang === 'de' ? 'danke' : 'thanks'}`;
  app.get(address, (_request, reply) => {
    const receipt = state.receipts.findLast((filed) => filed.path === path);
    if (!receipt) return reply.redirect(path, 303);
    const { thanks, received } = WORDS[lang];
    return sendPage(reply, frame(thanks, notice('success', `${received} ${receipt.reference}`)));
  });
  return () => {
    state.receipts.push({ path, title, reference: newReference(state) });
    return address;
  };
}

/** A form on one page, with its validation and its thank-you page. */
export function simpleForm(app: FastifyInstance, state: InsurerState, form: SimpleForm): void {
  const { path, title, frame, questions, lang = 'de' } = form;
  const fileReceipt = receiptRoute(app, state, form);
  const isClosed = (): boolean =>
    !!form.once && state.receipts.some((filed) => filed.path === path);
  const render = (entered?: FormState): Html =>
    frame(
      title,
      html`${form.intro()}${
        isClosed()
          ? notice('info', WORDS[lang].repeated)
          : html`<form method="post" action="${path}">${controls(questions, entered, lang)}<button class="button">${form.button}</button></form>`
      }`,
    );

  serveForm(app, path, (request, reply, serve) => {
    if (request.method === 'POST' && isClosed()) return sendPage(reply, render(), 409);
    return serve({
      schema: answersSchema(questions),
      render,
      submit({ data }) {
        const errors = form.conflicts?.(data);
        if (errors) return { errors };
        form.store(request, data);
        return reply.redirect(fileReceipt(), 303);
      },
    });
  });
}
