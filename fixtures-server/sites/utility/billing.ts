import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { DATE_HINT, euros, germanDate, germanRules } from '../../kit/german.ts';
import { html, type Html } from '../../kit/index.ts';
import { portalPage } from './layout.ts';
import { accountOf, contractChoices, findContract, NO_CONTRACT } from './portal.ts';
import { serveUtilityForm, type Outcome } from './forms.ts';
import type { Utility } from './state.ts';

const INSTALMENT_RULE = 'Möglich sind volle Euro von 30 bis 400.';

export function billingRoutes(app: FastifyInstance, site: Utility): void {
  serveUtilityForm(app, site, {
    path: '/portal/abschlag',
    schema: z.object({
      contract: z.string(NO_CONTRACT),
      amount: germanRules.amount.refine(
        (amount) => Number.isInteger(amount) && amount >= 30 && amount <= 400,
        INSTALMENT_RULE,
      ),
    }),
    render(fields, request): Html {
      const account = accountOf(site, request);
      return portalPage(
        account,
        'Abschlag ändern',
        html`<form method="post">
          ${fields.select({ name: 'contract', label: 'Vertrag', choices: contractChoices(account) })}
          ${fields.input({ name: 'amount', label: 'Neuer Abschlag in Euro', hint: INSTALMENT_RULE })}
          <button class="button">Abschlag speichern</button>
        </form>`,
      );
    },
    submit(data, request): Outcome {
      const contract = findContract(accountOf(site, request), data.contract);
      if (!contract) return { errors: { contract: NO_CONTRACT } };
      const before = { ...data, amount: contract.instalment };
      contract.instalment = data.amount;
      site.accept(request, 'instalment', data, { key: contract.number, before });
      return {
        title: 'Abschlag geändert',
        text: `Für ${contract.product} zahlen Sie ab April monatlich ${euros(data.amount * 100)}.`,
      };
    },
  });

  serveUtilityForm(app, site, {
    path: '/portal/zwischenabrechnung',
    schema: z.object({ date: germanRules.date }),
    render: (fields, request) =>
      portalPage(
        accountOf(site, request),
        'Zwischenabrechnung anfordern',
        html`<p>Wir rechnen alle Verträge dieses Vertragskontos kostenlos zum Stichtag ab.</p>
          <form method="post">
            ${fields.input({ name: 'date', label: 'Stichtag', hint: DATE_HINT })}
            <button class="button">Abrechnung anfordern</button>
          </form>`,
      ),
    submit({ date }, request): Outcome {
      const { number, holder } = accountOf(site, request);
      site.accept(request, 'interim-bill', { account: number, date });
      return {
        title: 'Abrechnung angefordert',
        text: `Wir rechnen für ${holder} zum ${germanDate(date)} ab.`,
      };
    },
  });
}
