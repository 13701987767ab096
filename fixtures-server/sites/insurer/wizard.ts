import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  attributes,
  html,
  sendPage,
  serveForm,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { facts, type Frame } from './layout.ts';
import { answersSchema, controls, readAnswers, type Question } from './questions.ts';
import { receiptRoute } from './simple-form.ts';
import type { Draft, Insurer } from './state.ts';

export interface WizardStep {
  slug: string;
  title: string;
  intro?: Content;
  questions: readonly Question[];
  /** Shown in place of the questions. The wizard cannot go past it. */
  barrier?: Html;
}

export interface Wizard {
  path: string;
  title: string;
  frame: Frame;
  write: string;
  button: string;
  /** The steps that these answers call for. */
  steps: (draft: Draft) => WizardStep[];
  prefilled?: Draft;
  /** What else changes in the draft when a step is saved. */
  consequences?: (before: Draft, after: Draft) => Draft;
  summaryNote?: (draft: Draft) => Content;
}

const SUMMARY = { slug: 'zusammenfassung', title: 'Zusammenfassung' };

export function draftsOf(
  { session }: Insurer,
  request: FastifyRequest,
): Record<string, Draft | undefined> {
  return (session(request).drafts ??= {});
}

export function firstOpenStep(wizard: Wizard, draft: Draft): WizardStep | undefined {
  return wizard
    .steps(draft)
    .find((step) => step.barrier ?? !readAnswers(draft, step.questions).data);
}

function wizardPage(wizard: Wizard, draft: Draft, current: typeof SUMMARY, content: Content): Html {
  const progress = [...wizard.steps(draft), SUMMARY].map(
    ({ slug, title }) =>
      html`<li${attributes({ 'aria-current': slug === current.slug && 'step' })}>${title}</li>`,
  );
  return wizard.frame(
    wizard.title,
    html`<ol class="progress" aria-label="Fortschritt">${progress}</ol><h2>${current.title}</h2>${content}`,
  );
}

function stepPage(wizard: Wizard, draft: Draft, step: WizardStep, form: FormState): Html {
  const steps = wizard.steps(draft);
  const previous = steps[steps.findIndex(({ slug }) => slug === step.slug) - 1];
  const back = previous && html`<a href="${wizard.path}/${previous.slug}">Zurück</a>`;
  const content = step.barrier
    ? html`${step.barrier}<p>${back}</p>`
    : html`${step.intro}<form method="post" action="${wizard.path}/${step.slug}">
        ${controls(step.questions, form)}
        <div class="actions"><button class="button">Weiter</button>${back}</div>
      </form>`;
  return wizardPage(wizard, draft, step, content);
}

function summaryPage(wizard: Wizard, draft: Draft): Html {
  const sections = wizard.steps(draft).map(
    ({ slug, title, questions }) =>
      html`<h3>${title}</h3>${facts(
        title,
        questions.map(({ name, label }) => [label, draft[name]]),
      )}
        <p><a href="${wizard.path}/${slug}">${title} ändern</a></p>`,
  );
  return wizardPage(
    wizard,
    draft,
    SUMMARY,
    html`${wizard.summaryNote?.(draft)}${sections}
      <form method="post" action="${wizard.path}/${SUMMARY.slug}"><button class="button">${wizard.button}</button></form>`,
  );
}

export function wizardRoutes(app: FastifyInstance, site: Insurer, wizard: Wizard): void {
  const { path } = wizard;
  const fileReceipt = receiptRoute(app, site.state, wizard);
  const draftOf = (request: FastifyRequest): Draft =>
    draftsOf(site, request)[path] ?? wizard.prefilled ?? {};
  const nextAddress = (draft: Draft): string =>
    `${path}/${(firstOpenStep(wizard, draft) ?? SUMMARY).slug}`;

  /** A step can be opened once all before it are answered. */
  function reachableStep(draft: Draft, wanted: string): WizardStep | undefined {
    const steps = wizard.steps(draft);
    const open = firstOpenStep(wizard, draft);
    const end = open && steps.findIndex(({ slug }) => slug === open.slug) + 1;
    return steps.slice(0, end).find(({ slug }) => slug === wanted);
  }

  app.get(path, (request, reply) => reply.redirect(nextAddress(draftOf(request)), 303));

  serveForm(app, `${path}/:slug`, (request, reply, serve) => {
    const { slug = '' } = request.params;
    const before = draftOf(request);
    // The summary's POST has a route of its own, below.
    if (slug === SUMMARY.slug && !firstOpenStep(wizard, before)) {
      return sendPage(reply, summaryPage(wizard, before));
    }
    const step = reachableStep(before, slug);
    if (!step || (request.method === 'POST' && step.barrier))
      return reply.redirect(nextAddress(before), 303);
    return serve({
      schema: answersSchema(step.questions),
      initial: () => before,
      render: (form) => stepPage(wizard, before, step, form),
      submit({ values }) {
        const typed = step.questions.map(
          ({ name }) => [name, String(values?.[name]).trim()] as const,
        );
        const after = { ...before, ...Object.fromEntries(typed) };
        const draft = { ...after, ...wizard.consequences?.(before, after) };
        draftsOf(site, request)[path] = draft;
        return reply.redirect(nextAddress(draft), 303);
      },
    });
  });

  app.post(`${path}/${SUMMARY.slug}`, (request, reply) => {
    const draft = draftOf(request);
    const { data } = readAnswers(
      draft,
      wizard.steps(draft).flatMap(({ questions }) => questions),
    );
    if (!data || firstOpenStep(wizard, draft)) return reply.redirect(nextAddress(draft), 303);
    draftsOf(site, request)[path] = undefined;
    site.accept(request, wizard.write, data);
    return reply.redirect(fileReceipt(), 303);
  });
}
