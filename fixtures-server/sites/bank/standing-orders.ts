import { setTimeout as pause } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { h, type ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { z } from 'zod';
import { germanRules } from '../../kit/german.ts';
import { html, readForm, sendPage } from '../../kit/index.ts';
import { embed, field, mount, onSubmit, post, problem } from './client.ts';
import { page } from './layout.ts';
import type { Bank, StandingOrder } from './state.ts';

const REFUSAL_DELAY_MS = 650;

const change = z.object({ amount: germanRules.amount });

/** Shows a change at once, and takes it back if the server refuses it. */
function StandingOrders({ initial }: { initial: StandingOrder[] }): ComponentChild {
  const [orders, setOrders] = useState(initial);
  const [editing, setEditing] = useState<StandingOrder>();
  const [pending, setPending] = useState(0);
  const [error, setError] = useState<string>();
  const inEuros = (cents: number): string =>
    (cents / 100).toLocaleString('de-DE', { minimumFractionDigits: 2 });

  function show(id: string, cents: number): void {
    setOrders((all) => all.map((order) => (order.id === id ? { ...order, cents } : order)));
  }

  async function save({ id, cents }: StandingOrder, written = ''): Promise<void> {
    const amount = written.replace(/\s|€|euro?/gi, '');
    if (!/^(\d{1,3}(\.\d{3})+|\d+)(,\d\d?)?$/.test(amount)) {
      setError('Bitte geben Sie einen Betrag wie 1.234,56 ein.');
      return;
    }
    show(id, Math.round(Number(amount.replaceAll('.', '').replace(',', '.')) * 100));
    setEditing(undefined);
    setError(undefined);
    setPending((count) => count + 1);
    const refusal = await post(`/api/dauerauftraege/${id}`, { amount });
    if (refusal) {
      show(id, cents);
      setError(refusal);
    }
    setPending((count) => count - 1);
  }

  const drawRow = (order: StandingOrder): ComponentChild =>
    h(
      'tr',
      { key: order.id },
      h('td', null, order.recipient),
      h('td', null, order.purpose),
      h('td', { class: 'number' }, `${inEuros(order.cents)} €`),
      h(
        'td',
        { class: 'number' },
        h(
          'button',
          {
            class: 'button secondary small',
            onClick() {
              setEditing(order);
            },
          },
          'Ändern',
        ),
      ),
    );
  const headings = ['Empfänger', 'Verwendungszweck', 'Betrag', 'Aktion'].map((heading, at) =>
    h('th', { scope: 'col', class: at > 1 ? 'number' : 'words' }, heading),
  );
  return [
    h(
      'table',
      { class: 'data' },
      h('thead', null, h('tr', null, headings)),
      h('tbody', null, orders.map(drawRow)),
    ),
    h('p', { class: 'hint' }, pending > 0 && 'Abgleich läuft …'),
    editing &&
      h(
        'form',
        {
          key: editing.id,
          class: 'panel entry',
          ...onSubmit(({ amount }) => save(editing, amount)),
        },
        h('h2', null, `Dauerauftrag an ${editing.recipient}`),
        field('amount', 'Neuer Betrag in Euro'),
        h('button', { class: 'button' }, 'Übernehmen'),
      ),
    h('div', { class: 'toast' }, problem(error)),
  ];
}

function start(initial: StandingOrder[]): void {
  mount(h(StandingOrders, { initial }));
}

export function standingOrderRoutes(app: FastifyInstance, { state, accept }: Bank): void {
  app.get('/dauerauftraege', (_request, reply) => {
    const content = html`<p>Wir führen diese Aufträge am Ersten jedes Monats aus. Änderungen gelten ab dem 1. April.</p>
      ${embed(start, state.standingOrders, { StandingOrders })}`;
    return sendPage(reply, page('Daueraufträge', content));
  });

  app.post<{ Params: { id: string } }>('/api/dauerauftraege/:id', async (request, reply) => {
    const order = state.standingOrders.find(({ id }) => id === request.params.id);
    if (!order) return reply.code(404).send({});
    const { data, errors } = readForm(request.body, change);
    if (!data) return reply.code(422).send({ errors });
    if (state.lockedStandingOrder === order.id) {
      state.lockedStandingOrder = undefined;
      await pause(REFUSAL_DELAY_MS);
      const amount =
        'Eine Änderung wurde nicht gespeichert, weil der Auftrag kurz gesperrt war. Bitte versuchen Sie es erneut.';
      return reply.code(409).send({ errors: { amount } });
    }
    const before = { amount: order.cents / 100 };
    order.cents = Math.round(data.amount * 100);
    accept(request, 'standing-order', data, { key: order.id, before });
    return reply.send({});
  });
}
