import { setTimeout as delay } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanDate, germanRules } from '../../kit/german.ts';
import { html, readForm, sendPage } from '../../kit/index.ts';
import { preactApp } from '../../kit/preact.ts';
import { refuse } from './api.ts';
import { panelPage } from './layout.ts';
import { FIND_PARTS, startFinds, type Batch } from './lost-property-app.ts';
import { count, fullName } from './rules.ts';
import type { Railway } from './state.ts';

const BATCH_SIZE = 16;
const LOADING_MS = 250;
const claim = z.object({
  find: z.string('Bitte wählen Sie eine Fundsache.'),
  name: fullName,
  email: germanRules.email,
});

export function lostPropertyRoutes(app: FastifyInstance, { state, accept }: Railway): void {
  const position = z.object({ ab: count(0, state.finds.length) });

  app.get('/fundbuero', (_request, reply) => {
    const content = html`<p>Was in unseren Zügen liegen blieb, das Neueste zuerst. Vorgemerkte Stücke holen Sie im Kundenzentrum ab.</p>
      <div id="app"></div>${preactApp(startFinds, null, FIND_PARTS)}`;
    return sendPage(reply, panelPage('Fundbüro', content));
  });

  app.get('/api/fundsachen', async (request, reply) => {
    const form = readForm(request.query, position);
    if (!form.data) return refuse(reply, form);
    await delay(LOADING_MS);
    const finds = state.finds
      .slice(form.data.ab, form.data.ab + BATCH_SIZE)
      .map(({ id, thing, colour, day, station }) => ({
        id,
        title: `${thing}, ${colour}`,
        origin: `Gefunden am ${germanDate(day)}, abgegeben in ${station} · Nr. ${id}`,
      }));
    return reply.send({ finds, total: state.finds.length } satisfies Batch);
  });

  app.post('/api/fundsachen', (request, reply) => {
    const form = readForm(request.body, claim);
    if (!form.data) return refuse(reply, form);
    const find = state.finds.find(({ id }) => id === form.data?.find);
    if (!find) return reply.code(404).send({ error: 'Diese Fundsache gibt es nicht.' });
    if (find.claimed) return reply.code(409).send({ error: 'Das Stück ist schon vorgemerkt.' });
    find.claimed = true;
    accept(request, 'lost-property-claim', form.data);
    return reply.send({ message: 'Das Stück liegt für Sie bereit.' });
  });
}
