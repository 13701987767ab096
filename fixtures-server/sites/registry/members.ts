import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { SiteContext } from '../../../src/task/index.ts';
import {
  filled,
  formFields,
  html,
  notice,
  optionalText,
  readForm,
  sendPage,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { logTable, page, shown } from './layout.ts';
import { Register } from './register.ts';
import {
  currentOf,
  GROUPS,
  LABELS,
  TEXT_FIELDS,
  type Member,
  type RegistryState,
} from './state.ts';

type MemberRequest = FastifyRequest<{
  Params: { number: string };
  Querystring: { saved?: unknown };
}>;

const POUNDS = 'Enter whole pounds, such as 120.';
const line = filled('Fill this in, with at most 100 characters.', 100);

const schema = z.object({
  phone: line,
  emergency: line,
  email: line,
  address: line,
  fob: line,
  car: line,
  credit: z
    .string(POUNDS)
    .trim()
    .regex(/^£?-?\d{1,6}(\.00?)?$/, POUNDS)
    .transform((written) => Number(written.replace('£', ''))),
  reason: optionalText,
  version: z.coerce.number().int().min(1).catch(1),
});

function editForm(form: FormState): Html {
  const fields = formFields(form);
  return html`<form method="post" class="panel" aria-label="Edit member">
    <input type="hidden" name="version" value="${String(form.values?.version)}">
    <div class="columns">
      ${TEXT_FIELDS.map((name) => fields.input({ name, label: LABELS[name] }))}
      ${fields.input({ name: 'credit', label: 'Credit', hint: 'The balance, in whole pounds' })}
      ${fields.input({ name: 'reason', label: 'Reason', hint: 'Optional', optional: true })}
    </div>
    <fieldset class="field groups"><legend>Groups</legend>
      ${GROUPS.map((name) => fields.checkbox({ name, label: name }))}
    </fieldset>
    <button class="button">Save</button>
  </form>`;
}

export function memberRoutes(app: FastifyInstance, site: SiteContext<RegistryState>): void {
  const { state } = site;
  const register = new Register(site);

  function forMember(
    answer: (member: Member, request: MemberRequest, reply: FastifyReply) => FastifyReply,
  ): (request: MemberRequest, reply: FastifyReply) => FastifyReply | void {
    return (request, reply) => {
      const member = state.members.find(({ number }) => number === request.params.number);
      return member ? answer(member, request, reply) : reply.callNotFound();
    };
  }

  function memberPage({ number, name }: Member, content: Content): Html {
    const tabs = html`<nav class="tabs" aria-label="Member">
      <a href="/members/${number}">Record</a>
      <a href="/members/${number}/edit">Edit</a>
      <a href="/members/${number}/history">History</a>
    </nav>`;
    return page(state, `${number} ${name}`, [tabs, content]);
  }

  app.get(
    '/members/:number',
    forMember((member, { query }, reply) => {
      const content = [
        query.saved !== undefined && notice('success', 'Your changes were saved.'),
        dataTable('On file', ['Field', 'Value'], shown(currentOf(member))),
        html`<p class="muted">Version ${member.versions.length}</p>`,
      ];
      return sendPage(reply, memberPage(member, content));
    }),
  );

  app.get(
    '/members/:number/history',
    forMember((member, _request, reply) => {
      const entries = state.log.filter((entry) => entry.member === member).reverse();
      const origin = html`<p class="muted">Newest first. Version 1 came from the card index.</p>`;
      return sendPage(reply, memberPage(member, [logTable(entries), origin]));
    }),
  );

  app.get(
    '/members/:number/edit',
    forMember((member, request, reply) => {
      const { groups, credit, ...texts } = currentOf(member);
      const values = {
        ...texts,
        ...Object.fromEntries(groups.map((group) => [group, 'yes'])),
        credit: String(credit),
        version: member.versions.length,
      };
      register.formOpened(request, member);
      return sendPage(reply, memberPage(member, editForm({ values })));
    }),
  );

  app.post(
    '/members/:number/edit',
    forMember((member, request, reply) => {
      const form = readForm(request.body, schema);
      if (!form.data) return sendPage(reply, memberPage(member, editForm(form)), 422);
      const { reason, version: openedAt, ...fields } = form.data;
      const groups = GROUPS.filter((group) => form.values?.[group] !== undefined);
      register.save(request, member, { details: { ...fields, groups }, reason, openedAt });
      return reply.redirect(`/members/${member.number}?saved`, 303);
    }),
  );
}
