import type { FastifyInstance } from 'fastify';
import { html, notice } from '../../kit/index.ts';
import { portalPage } from './layout.ts';
import { ADDRESS, amountQuestion, selectQuestion, textQuestion } from './questions.ts';
import type { Draft, Insurer } from './state.ts';
import { wizardRoutes, type WizardStep } from './wizard.ts';

const DEFAULT_COVER = { tariff: 'Basis', excess: '150 €', payment: 'jährlich' };

function steps({ postcode = '' }: Draft): WizardStep[] {
  return [
    { slug: 'ort', title: 'Versicherungsort', questions: ADDRESS },
    {
      slug: 'rad',
      title: 'Fahrrad',
      questions: [
        textQuestion('frameNumber', 'Rahmennummer'),
        amountQuestion('price', 'Kaufpreis in Euro'),
      ],
    },
    {
      slug: 'schutz',
      title: 'Schutzumfang',
      intro: html`<p>Für Ihre Tarifzone ${(Number(postcode) % 4) + 1} bieten wir Basis (Diebstahl), Komfort (auch Vandalismus) und Premium (auch Verschleiß) an.</p>`,
      questions: [
        selectQuestion('tariff', 'Tarif', ['Basis', 'Komfort', 'Premium']),
        selectQuestion('excess', 'Selbstbeteiligung', ['50 €', '100 €', '150 €']),
        selectQuestion('payment', 'Zahlweise', ['monatlich', 'vierteljährlich', 'jährlich']),
      ],
    },
  ];
}

/** The cover belongs to the place, so a new place undoes a cover that was already chosen. */
function consequences(before: Draft, after: Draft): Draft {
  const moved = before.postcode !== after.postcode && before.tariff !== undefined;
  return { ...(moved && DEFAULT_COVER), coverReset: moved ? 'yes' : '' };
}

export function bicycleRoutes(app: FastifyInstance, site: Insurer): void {
  wizardRoutes(app, site, {
    path: '/portal/fahrrad',
    title: 'Fahrradschutz beantragen',
    frame: portalPage,
    write: 'bicycle-application',
    button: 'Antrag absenden',
    prefilled: { ...site.state.address },
    steps,
    consequences,
    summaryNote: ({ coverReset }) =>
      coverReset && notice('info', 'Wir haben das Angebot für die neue Postleitzahl neu erstellt.'),
  });
}
