import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { euros, germanDate, germanNumber } from '../../kit/german.ts';
import { html, sendPage, TODAY, type Choice, type Html } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { addressLine, articlePage, portalPage } from './layout.ts';
import { serveUtilityForm, type Outcome } from './forms.ts';
import type { Account, Contract, PriceLetter, Utility } from './state.ts';

const CHOOSER = '/portal/mandanten';

export const NO_CONTRACT = 'Bitte wählen Sie einen Vertrag.';

export function accountOf({ state, session }: Utility, request: FastifyRequest): Account {
  return session(request).account ?? state.account;
}

export function findContract({ contracts }: Account, wanted: string): Contract | undefined {
  return Object.values(contracts).find(({ number }) => number === wanted);
}

export function contractChoices({ contracts }: Account): Choice[] {
  return Object.values(contracts).map(({ number, product }) => ({
    value: number,
    label: product,
  }));
}

/** The portal needs a sign-in, and a choice of account from those who have several. */
export function guardPortal(app: FastifyInstance, { state, session }: Utility): void {
  app.addHook('preHandler', (request, reply, done) => {
    const path = request.routeOptions.url ?? '';
    const own = session(request);
    if (!path.startsWith('/portal')) done();
    else if (!(own.signedIn ?? state.signedIn)) {
      own.wanted = path;
      void reply.redirect('/anmelden', 303);
    } else if (state.clients.length > 0 && !own.account && path !== CHOOSER) {
      void reply.redirect(CHOOSER, 303);
    } else done();
  });
}

function priceLetter(
  { dated, effective, oldPrice, newPrice }: PriceLetter,
  contract: Contract,
): Html {
  return html`<h2>Preisänderung zu Ihrem Vertrag ${contract.product} (${contract.number})</h2>
    <p class="muted">Mitteilung vom ${germanDate(dated)}</p>
    <p>Die Netzentgelte sind gestiegen. Mit Wirkung zum ${germanDate(effective)} ändert sich Ihr Arbeitspreis daher von ${germanNumber(oldPrice / 100, 2)} ct/kWh auf ${germanNumber(newPrice / 100, 2)} ct/kWh. Der Grundpreis bleibt gleich.</p>
    <p>Ihre Rechte ergeben sich aus § 5 Abs. 2 unserer <a href="/agb">Lieferbedingungen</a>.</p>`;
}

export function portalRoutes(app: FastifyInstance, site: Utility): void {
  const { state, session } = site;

  app.get('/portal', (request, reply) => {
    const account = accountOf(site, request);
    const rows = Object.values(account.contracts).map((contract) => [
      `${contract.product}${contract.cancelled ? ' (gekündigt)' : ''}`,
      contract.number,
      germanDate(contract.signed),
      germanDate(contract.supplyStart),
      contract.meter,
      euros(contract.instalment * 100),
    ]);
    const headings = ['Produkt', 'Vertrag', 'Abschluss', 'Lieferbeginn', 'Zähler', 'Abschlag'];
    const content = html`<p>Stand: ${germanDate(TODAY)} · Lieferstelle: ${addressLine(account.address)}</p>
      ${dataTable('Ihre Verträge', headings, rows)}
      <p>Für alle Verträge gelten unsere <a href="/agb">Lieferbedingungen</a>.</p>`;
    return sendPage(reply, portalPage(account, 'Willkommen im Kundenportal', content));
  });

  app.get('/portal/dokumente', (request, reply) => {
    const account = accountOf(site, request);
    const content = html`${state.priceLetter && priceLetter(state.priceLetter, account.contracts.power)}
      <h2>Jahresabrechnung 2026</h2>
      <p class="muted">Mitteilung vom 18.01.2027</p>
      <p>Ihre Abschläge haben den Verbrauch gedeckt. Es ist nichts nachzuzahlen.</p>`;
    return sendPage(reply, portalPage(account, 'Ihre Dokumente', content));
  });

  const accounts = (): Account[] => [state.account, ...state.clients];
  serveUtilityForm(app, site, {
    path: CHOOSER,
    schema: z.object({ account: z.string('Bitte wählen Sie einen Mandanten.') }),
    initial: (request) => ({ account: accountOf(site, request).number }),
    render(fields): Html {
      const choices = accounts().map(({ number, holder, address }) => ({
        value: number,
        label: `${holder}, ${addressLine(address)} (Vertragskonto ${number})`,
      }));
      return articlePage(
        'Mandant wählen',
        html`<form method="post">
          ${fields.radios({ name: 'account', label: 'Für wen möchten Sie handeln?', choices })}
          <button class="button">Auswahl übernehmen</button>
        </form>`,
      );
    },
    submit(data, request): Outcome {
      const account = accounts().find(({ number }) => number === data.account);
      if (!account) return { errors: { account: 'Dafür liegt uns keine Vollmacht vor.' } };
      session(request).account = account;
      return { next: '/portal' };
    },
  });
}
