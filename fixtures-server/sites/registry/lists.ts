import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { html, sendPage, type Html } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { logTable, memberLink, page, pagedList } from './layout.ts';
import { currentOf, GROUPS, type Member, type RegistryState, type Slip } from './state.ts';

const search = z.object({ q: z.string().trim().catch('') });

const HOUSE_RULES = html`<aside class="panel" aria-label="Sharing the register">
  <h2>Sharing the register</h2>
  <p>Records are not locked. A save writes every field as it stands in the form, even if someone
    has saved since the form was opened.</p>
  <p>The reason given with a save says what it was meant to change. Any other difference that it
    made is an accident.</p>
  <p>Every save and note shows at once in the member's history and under Activity. The slips stay
    here as they were written.</p>
</aside>`;

const HOURS = [
  ['Monday to Friday', '08:30 to 19:00'],
  ['Saturday', '09:00 to 13:00'],
  ['Sunday and bank holidays', 'Closed'],
];

function slipTable(slips: Slip[]): Html {
  const rows = slips.map(({ member, corrections }) => [memberLink(member), corrections.join('; ')]);
  return dataTable('Slips', ['Member', 'Corrections'], rows);
}

function memberTable(members: Member[]): Html {
  const rows = members.map((member) => {
    const { phone, address, groups } = currentOf(member);
    return [memberLink(member), phone, address, groups.join(', ')];
  });
  return dataTable('Members', ['Member', 'Home phone', 'Address', 'Groups'], rows);
}

export function listRoutes(app: FastifyInstance, state: RegistryState): void {
  app.get('/', ({ query }, reply) => {
    const content = html`<div class="split">
      <div>
        <p class="muted">Handed in last week. Enter each of them once.</p>
        ${pagedList(state.slips, query, slipTable)}
      </div>
      ${HOUSE_RULES}
    </div>`;
    return sendPage(reply, page(state, 'Correction slips', content));
  });

  app.get('/members', ({ query }, reply) => {
    const { q } = search.parse(query);
    const found = state.members.filter(({ number, name }) =>
      `${number} ${name}`.toLowerCase().includes(q.toLowerCase()),
    );
    if (found[0] && found.length === 1) return reply.redirect(`/members/${found[0].number}`, 303);
    return sendPage(reply, page(state, 'Members', pagedList(found, query, memberTable, { q })));
  });

  app.get('/activity', ({ query }, reply) =>
    sendPage(
      reply,
      page(state, 'Latest activity', pagedList(state.log.toReversed(), query, logTable)),
    ),
  );

  app.get('/groups', (_request, reply) => {
    const rows = GROUPS.map((group) => [
      group,
      state.members.filter((member) => currentOf(member).groups.includes(group)).length,
    ]);
    return sendPage(reply, page(state, 'Groups', dataTable('Groups', ['Group', 'Members'], rows)));
  });

  app.get('/hours', (_request, reply) =>
    sendPage(reply, page(state, 'Desk hours', dataTable('Desk hours', ['Days', 'Open'], HOURS))),
  );
}
