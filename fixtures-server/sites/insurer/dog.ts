import type { FastifyInstance } from 'fastify';
import { parsedBy } from '../../kit/german.ts';
import { html, notice, sendPage, serveForm, type FormState, type Html } from '../../kit/index.ts';
import { publicPage } from './layout.ts';
import {
  answersSchema,
  BIRTHDAY,
  controls,
  dateQuestion,
  isSameNumber,
  NAME,
  readAnswers,
  selectQuestion,
  textQuestion,
} from './questions.ts';
import { newReference, type Draft, type Insurer } from './state.ts';
import { draftsOf, firstOpenStep, wizardRoutes, type Wizard } from './wizard.ts';

const HOLDER = [NAME, BIRTHDAY];
const DOG = [
  textQuestion('dogName', 'Name des Hundes'),
  {
    name: 'chip',
    label: 'Chipnummer',
    rule: parsedBy(
      'Eine Chipnummer hat 15 Ziffern.',
      (written) => /^\d{15}$/.exec(written.replace(/\s/g, ''))?.[0],
    ),
  },
];
const RESUMING = [textQuestion('reference', 'Vorgangsnummer'), BIRTHDAY];

const REGISTER_CHECK = html`<p>Bevor Sie den Schutz wählen, gleichen wir die Chipnummer mit dem Haustierregister ab. Speichern Sie dazu Ihren Entwurf. Sie können ihn gleich danach fortsetzen.</p>
  <form method="post" action="/entwurf"><button class="button">Entwurf speichern</button></form>`;

const WIZARD: Wizard = {
  path: '/hund',
  title: 'Hundehaftpflicht beantragen',
  frame: publicPage,
  write: 'dog-application',
  button: 'Antrag absenden',
  steps: ({ chip, checkedChip }) => [
    { slug: 'halter', title: 'Halter', questions: HOLDER },
    { slug: 'tier', title: 'Hund', questions: DOG },
    {
      slug: 'schutz',
      title: 'Schutz',
      barrier: checkedChip === chip ? undefined : REGISTER_CHECK,
      questions: [
        selectQuestion('sum', 'Deckungssumme', ['5 Mio. €', '10 Mio. €', '20 Mio. €']),
        dateQuestion('start', 'Versicherungsbeginn'),
      ],
    },
  ],
};

function savedPage(reference: string): Html {
  return publicPage(
    'Entwurf gespeichert',
    html`${notice('success', `Ihre Vorgangsnummer lautet ${reference}.`)}
      <p>Bitte notieren Sie die Nummer, wir senden sie Ihnen nicht zu. Der Antrag ist noch nicht gestellt. Sie können ihn 30 Tage lang im Bereich Service fortsetzen.</p>`,
  );
}

function resumePage(form?: FormState, refused = false): Html {
  return publicPage(
    'Gespeicherten Antrag öffnen',
    html`${refused && notice('error', 'Zu diesen Angaben finden wir keinen Entwurf.')}
      <form method="post" action="/service/fortsetzen">${controls(RESUMING, form)}<button class="button">Entwurf öffnen</button></form>`,
  );
}

export function dogRoutes(app: FastifyInstance, site: Insurer): void {
  const { state, accept } = site;
  const answersOf = (draft?: Draft): ReturnType<typeof readAnswers>['data'] =>
    readAnswers(draft, [...HOLDER, ...DOG]).data;
  wizardRoutes(app, site, WIZARD);

  app.post('/entwurf', (request, reply) => {
    const drafts = draftsOf(site, request);
    const draft = drafts[WIZARD.path];
    const answers = answersOf(draft);
    if (!draft || !answers || !firstOpenStep(WIZARD, draft))
      return reply.redirect(WIZARD.path, 303);
    const reference = newReference(state);
    state.savedDrafts.set(reference, { ...draft, checkedChip: draft.chip ?? '' });
    drafts[WIZARD.path] = undefined;
    accept(request, 'draft-saved', answers);
    return reply.redirect(`/entwurf/${reference}`, 303);
  });

  app.get<{ Params: { reference: string } }>('/entwurf/:reference', ({ params }, reply) =>
    state.savedDrafts.has(params.reference)
      ? sendPage(reply, savedPage(params.reference))
      : reply.redirect('/service/fortsetzen', 303),
  );

  serveForm(app, '/service/fortsetzen', {
    schema: answersSchema(RESUMING),
    render: (form) => resumePage(form),
    submit({ data, values, request, reply }) {
      const { reference, birthday } = data;
      const [, draft] =
        [...state.savedDrafts].find(([saved]) => isSameNumber(saved, String(reference))) ?? [];
      const answers = answersOf(draft);
      if (!answers || answers.birthday !== birthday)
        return sendPage(reply, resumePage({ values }, true), 422);
      draftsOf(site, request)[WIZARD.path] = draft;
      accept(request, 'draft-resumed', answers);
      return reply.redirect(WIZARD.path, 303);
    },
  });
}
