import type { FastifyInstance } from 'fastify';
import { germanRules } from '../../kit/german.ts';
import { html, TODAY } from '../../kit/index.ts';
import { publicPage } from './layout.ts';
import {
  amountQuestion,
  dateQuestion,
  policyQuestion,
  radioQuestion,
  selectQuestion,
  textQuestion,
  type Question,
} from './questions.ts';
import type { Draft, Insurer } from './state.ts';
import { wizardRoutes, type WizardStep } from './wizard.ts';

const YES_NO = ['Ja', 'Nein'];
const ROOM = selectQuestion('room', 'Raum, in dem der Schaden entstand', [
  'Bad',
  'Küche',
  'Flur',
  'Hauswirtschaftsraum',
  'Wohnzimmer',
  'Keller',
]);

const QUESTIONS_BY_KIND = new Map<string, Question[]>([
  [
    'Einbruchdiebstahl',
    [
      selectQuestion('entry', 'Wie kamen die Täter hinein?', ['Tür', 'Fenster', 'Unbekannt']),
      textQuestion('policeFile', 'Aktenzeichen der Polizei'),
    ],
  ],
  [
    'Überschwemmung',
    [ROOM, radioQuestion('evacuated', 'Musste die Wohnung geräumt werden?', YES_NO)],
  ],
  [
    'Leitungswasser',
    [
      selectQuestion('source', 'Wo trat das Wasser aus?', [
        'Rohr in Wand oder Boden',
        'Heizung',
        'Haushaltsgerät oder dessen Schlauch',
        'Aquarium oder Wasserbett',
      ]),
      ROOM,
      radioQuestion('othersHarmed', 'Wurde auch fremdes Eigentum beschädigt?', YES_NO),
    ],
  ],
  [
    'Sturm oder Hagel',
    [ROOM, radioQuestion('windowsShut', 'Waren alle Fenster geschlossen?', YES_NO)],
  ],
]);

const KIND: WizardStep = {
  slug: 'art',
  title: 'Schadenart',
  intro: html`<p>Eine Überschwemmung liegt vor, wenn Regen oder ein Gewässer das Grundstück überflutet. Wasser aus Rohren und daran angeschlossenen Geräten gilt als Leitungswasser.</p>`,
  questions: [radioQuestion('kind', 'Was ist passiert?', [...QUESTIONS_BY_KIND.keys()])],
};

const THIRD_PARTY: WizardStep = {
  slug: 'dritte',
  title: 'Geschädigte Person',
  questions: [
    textQuestion('otherName', 'Vor- und Nachname der Person'),
    amountQuestion('otherAmount', 'Schaden dieser Person in Euro'),
  ],
};

const AMOUNT: WizardStep = {
  slug: 'hoehe',
  title: 'Schadenhöhe',
  questions: [
    amountQuestion('amount', 'Schaden am eigenen Hausrat in Euro', 'Eine Schätzung genügt.'),
  ],
};

function stepsForKind({ kind = '', othersHarmed }: Draft): WizardStep[] {
  const questions = QUESTIONS_BY_KIND.get(kind);
  if (!questions) return [];
  const course = { slug: 'hergang', title: 'Hergang', questions };
  return kind === 'Leitungswasser' && othersHarmed === 'Ja' ? [course, THIRD_PARTY] : [course];
}

export function claimRoutes(app: FastifyInstance, site: Insurer): void {
  const contract: WizardStep = {
    slug: 'vertrag',
    title: 'Vertrag',
    intro: html`<p>Schäden zu anderen Verträgen als der Hausratversicherung nehmen wir telefonisch auf.</p>`,
    questions: [
      policyQuestion([site.state.contracts.household]),
      {
        ...dateQuestion('day', 'Schadentag'),
        rule: germanRules.date.refine(
          (day) => day <= TODAY,
          'Der Schadentag liegt in der Zukunft.',
        ),
      },
    ],
  };
  wizardRoutes(app, site, {
    path: '/schaden',
    title: 'Hausratschaden melden',
    frame: publicPage,
    write: 'claim',
    button: 'Schadenmeldung absenden',
    steps: (draft) => [contract, KIND, ...stepsForKind(draft), AMOUNT],
  });
}
