import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { filled, html, notice, sendPage } from '../../kit/index.ts';
import { euros } from './catalogue.ts';
import { facts, sheet } from './layout.ts';
import { compact, passportNumber } from './rules.ts';
import type { Travel } from './state.ts';
import { wizardRoutes, type Wizard } from './wizard.ts';

export const APPLICATION = '/insurance/apply';
export const AREAS = ['Home country', 'Europe', 'Worldwide'] as const;
export const LEVELS = ['Essential', 'Classic', 'Premier'] as const;

const PREMIUMS: Record<string, number> = { Essential: 29, Classic: 48, Premier: 76 };

const wholeEuros = compact(
  /^€?[1-9]\d{0,2}(,?\d{3})?(\.00)?$/,
  'Enter the cost in whole euros.',
).transform((amount) => amount.replace(/[€,]|\.00$/g, ''));

const WIZARD: Wizard = {
  path: APPLICATION,
  sidebar: {
    picture: 2,
    aside: html`<h2>Single-trip insurance</h2><p>We save each step, so that you can finish on another day.</p>`,
  },
  pages: [
    {
      slug: 'policyholder',
      title: 'Policyholder',
      schema: z.object({ name: filled('Enter a name.'), passport: passportNumber }),
      fields: (controls) => html`
        ${controls.input({ name: 'name', label: 'Full name' })}
        ${controls.input({ name: 'passport', label: 'Passport number' })}`,
    },
    {
      slug: 'trip',
      title: 'Trip',
      schema: z.object({ area: z.enum(AREAS, 'Choose an area.'), tripCost: wholeEuros }),
      fields: (controls) => html`
        ${controls.select({ name: 'area', label: 'Area', choices: AREAS })}
        ${controls.input({ name: 'tripCost', label: 'Trip cost', hint: 'In whole euros.' })}`,
    },
    {
      slug: 'cover',
      title: 'Cover',
      schema: z.object({ level: z.enum(LEVELS, 'Choose a level of cover.') }),
      fields: (controls) =>
        controls.radios({ name: 'level', label: 'Level of cover', choices: LEVELS }),
    },
  ],
  summary: (draft) => [
    ['Full name', draft.name],
    ['Passport number', draft.passport],
    ['Area', draft.area],
    ['Trip cost', euros(Number(draft.tripCost))],
    ['Level of cover', draft.level],
    ['Premium', euros(PREMIUMS[draft.level ?? ''] ?? 0)],
  ],
  write: { name: 'policy' },
  finish: {
    button: 'Buy policy',
    title: 'You are covered',
    message: 'We have emailed your certificate and the invoice.',
  },
};

export function insuranceRoutes(app: FastifyInstance, site: Travel): void {
  app.get('/insurance', (_request, reply) => {
    const begun = site.state.drafts[APPLICATION]?.name !== undefined;
    const content = html`${begun && notice('info', 'You have an unfinished application.')}
      <p class="lead">Cancellation, medical care and lost luggage, for one trip of up to 31 days.</p>
      ${facts(
        'Premiums',
        Object.entries(PREMIUMS).map(([level, premium]) => [level, euros(premium)]),
      )}
      <a class="button" href="${APPLICATION}">${begun ? 'Resume application' : 'Start an application'}</a>`;
    return sendPage(reply, sheet('Cover for your holiday', content, { picture: 2 }));
  });
  wizardRoutes(app, site, WIZARD);
}
