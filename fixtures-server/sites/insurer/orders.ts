import type { FastifyInstance } from 'fastify';
import { germanRules, parsedBy } from '../../kit/german.ts';
import { html } from '../../kit/index.ts';
import { portalPage } from './layout.ts';
import {
  amountQuestion,
  policyQuestion,
  selectQuestion,
  textQuestion,
  type Question,
} from './questions.ts';
import { simpleForm } from './simple-form.ts';
import type { Insurer } from './state.ts';
import { systemNotice } from './system-notice.ts';

const MILEAGE: Question = {
  name: 'kilometres',
  label: 'Kilometerstand',
  rule: parsedBy('Bitte geben Sie volle Kilometer an.', (written) => {
    const [, digits] = /^(\d{1,7}|\d{1,3}[. ]\d{3})\s*(?:km)?$/i.exec(written) ?? [];
    return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''));
  }),
};

/** The forms with which a customer looks after a contract. */
export function orderRoutes(app: FastifyInstance, { state, origins, accept }: Insurer): void {
  const anyPolicy = policyQuestion(Object.values(state.contracts));

  simpleForm(app, state, {
    path: '/portal/kilometerstand',
    title: 'Kilometerstand melden',
    frame: portalPage,
    intro: () =>
      html`${state.systemNotice && systemNotice(origins.abgleich)}<p>Einmal im Jahr brauchen wir den Tachostand für Ihre Kfz-Versicherung.</p>`,
    questions: [policyQuestion([state.contracts.car]), MILEAGE],
    button: 'Meldung absenden',
    store(request, answers) {
      accept(request, 'mileage', answers);
    },
  });

  simpleForm(app, state, {
    path: '/portal/bankverbindung',
    title: 'Bankverbindung ändern',
    frame: portalPage,
    intro: () =>
      html`<p>Wir buchen die Beiträge aller Verträge vom Konto mit der Endung ${state.bankAccount.iban.slice(-4)} ab.</p>`,
    questions: [
      textQuestion('holder', 'Kontoinhaber'),
      { name: 'iban', label: 'IBAN', rule: germanRules.iban },
    ],
    button: 'Bankverbindung speichern',
    store(request, { holder, iban }) {
      const before = state.bankAccount;
      state.bankAccount = { holder: String(holder), iban: String(iban) };
      accept(request, 'bank-account', state.bankAccount, { before });
    },
  });

  simpleForm(app, state, {
    path: '/portal/bescheinigung',
    title: 'Beitragsbescheinigung anfordern',
    frame: portalPage,
    intro: () => html`<p>Den Nachweis für das Finanzamt senden wir Ihnen kostenlos per Post.</p>`,
    questions: [anyPolicy, selectQuestion('year', 'Beitragsjahr', ['2024', '2025', '2026'])],
    button: 'Bescheinigung anfordern',
    store(request, answers) {
      accept(request, 'certificate', answers);
    },
  });

  simpleForm(app, state, {
    path: '/portal/zweitschrift',
    title: 'Zweitschrift des Versicherungsscheins',
    frame: portalPage,
    intro: () =>
      html`<p>Die Gebühr richtet sich nach den Bedingungen, die für Ihren Vertrag gelten. Sie können den Auftrag nur einmal erteilen; wir prüfen ihn in den nächsten Tagen.</p>`,
    questions: [
      anyPolicy,
      {
        name: 'edition',
        label: 'Kennung der geltenden Fassung',
        rule: parsedBy('Eine Kennung besteht aus AVB und drei Ziffern.', (written) => {
          const [, digits] = /^(?:Fassung )?(?:AVB)?[\s-]*(\d{3})$/i.exec(written) ?? [];
          return digits && `AVB-${digits}`;
        }),
      },
      amountQuestion('fee', 'Gebühr in Euro'),
    ],
    button: 'Zweitschrift bestellen',
    once: true,
    store(request, answers) {
      accept(request, 'duplicate', answers);
    },
  });
}
