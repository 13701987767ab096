import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanDate, germanRules } from '../../kit/german.ts';
import { html, notice, TODAY, type Html } from '../../kit/index.ts';
import { portalPage } from './layout.ts';
import { accountOf, contractChoices, findContract, NO_CONTRACT } from './portal.ts';
import { serveUtilityForm, type Outcome } from './forms.ts';
import type { Utility } from './state.ts';

const KINDS = ['Ordentliche Kündigung', 'Sonderkündigung wegen Preisänderung'];

export function cancellationRoutes(app: FastifyInstance, site: Utility): void {
  serveUtilityForm(app, site, {
    path: '/portal/kuendigung',
    schema: z.object({
      contract: z.string(NO_CONTRACT),
      kind: z.enum(KINDS, 'Bitte wählen Sie die Art der Kündigung.'),
      lastDay: germanRules.date.refine(
        (day) => day >= TODAY,
        'Das Datum liegt in der Vergangenheit.',
      ),
    }),
    render(fields, request): Html {
      const account = accountOf(site, request);
      return portalPage(
        account,
        'Vertrag kündigen',
        html`${notice('info', `Ihre Kündigung geht uns heute, am ${germanDate(TODAY)}, zu. Sie ist endgültig und lässt sich weder ändern noch zurücknehmen.`)}
          <form method="post">
            ${fields.select({ name: 'contract', label: 'Vertrag', choices: contractChoices(account) })}
            ${fields.radios({ name: 'kind', label: 'Art der Kündigung', choices: KINDS })}
            ${fields.input({ name: 'lastDay', label: 'Letzter Vertragstag', hint: 'TT.MM.JJJJ. Die Fristen stehen in unseren AGB.' })}
            <button class="button">Jetzt kündigen</button>
          </form>`,
      );
    },
    submit(data, request): Outcome {
      const contract = findContract(accountOf(site, request), data.contract);
      if (!contract) return { errors: { contract: NO_CONTRACT } };
      if (contract.cancelled)
        return { errors: { contract: 'Dieser Vertrag ist bereits gekündigt.' } };
      contract.cancelled = true;
      site.accept(request, 'cancellation', data);
      return {
        title: 'Kündigung eingegangen',
        text: 'Wir prüfen Ihre Angaben und antworten per Post.',
      };
    },
  });
}
