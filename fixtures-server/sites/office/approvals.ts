import { z } from 'zod';
import {
  formFields,
  html,
  longDate,
  notice,
  optionalText,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { facts } from '../../kit/parts.ts';
import { CLAIM_COLUMNS } from './expenses.ts';
import { badge, columns, euros, panel, postForm } from './parts.ts';
import type { Screens } from './screens.ts';
import type { Claim, Employee, Office } from './state.ts';
import { table, type Column } from './tables.ts';

const DECISIONS = ['Approve', 'Reject'];

const verdict = z.object({ decision: z.enum(DECISIONS, 'Choose one.'), comment: optionalText });

const COLUMNS: Column<Claim>[] = [
  { heading: 'Claim', cell: ({ number }) => html`<a href="/approvals/${number}">${number}</a>` },
  { heading: 'Claimant', cell: ({ claimant }) => claimant },
  ...CLAIM_COLUMNS,
];

/** Why this user cannot decide the claim, if so. */
function obstacle(claim: Claim, user: Employee): string | undefined {
  if (claim.status !== 'Waiting') return 'This claim has been decided.';
  return claim.claimant === user.name ? 'You cannot decide a claim of your own.' : undefined;
}

function details(claim: Claim): Html {
  return facts({
    Claimant: claim.claimant,
    Purpose: claim.purpose,
    Category: claim.category,
    Date: longDate(claim.spentOn),
    Receipt: claim.receipt,
    Amount: euros(claim.amount),
    Status: badge(claim.status),
  });
}

function decisionForm(form: FormState): Html {
  const fields = formFields(form);
  return postForm('Record decision', [
    fields.radios({ name: 'decision', label: 'Decision', choices: DECISIONS }),
    fields.textarea({ name: 'comment', label: 'Comment', hint: 'Optional.', optional: true }),
  ]);
}

export function approvalRoutes(screens: Screens, { state, accept }: Office): void {
  screens.page('/approvals', ({ user }) => ({
    title: 'Claims to approve',
    content: user.approvesExpenses
      ? table(
          'Claims',
          COLUMNS,
          state.claims.filter(({ status }) => status === 'Waiting'),
        )
      : notice('info', `You are not an approver. Expense claims go to ${state.manager.name}.`),
  }));

  screens.form('/approvals/:id', verdict, ({ request, user, id }) => {
    const claim = state.claims.find(({ number }) => number === id);
    if (!claim || !user.approvesExpenses) return undefined;
    const reason = obstacle(claim, user);
    return {
      view: (form) => ({
        title: `Expense claim ${id}`,
        content: columns(
          panel('Details', details(claim)),
          panel('Your decision', reason ? notice('info', reason) : decisionForm(form)),
        ),
      }),
      closed: reason !== undefined,
      save(data) {
        claim.status = data.decision === 'Approve' ? 'Approved' : 'Rejected';
        accept(request, 'claim-decision', { claim: id, approver: user.name, ...data });
        return { flash: `Claim ${id} has been ${claim.status.toLowerCase()}.`, next: '/approvals' };
      },
    };
  });
}
