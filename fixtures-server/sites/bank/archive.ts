import type { FastifyInstance } from 'fastify';
import { h, type ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { z } from 'zod';
import { euros, germanDate } from '../../kit/german.ts';
import { filled, html, readForm, sendPage } from '../../kit/index.ts';
import { embed, field, mount, onSubmit, post, problem } from './client.ts';
import { page } from './layout.ts';
import type { Bank } from './state.ts';

type Row = [day: string, partner: string, receipt: string, amount: string];

const copyOrder = z.object({
  receipt: filled('Bitte wählen Sie einen Umsatz.'),
  reference: filled('Bitte geben Sie Ihr Zeichen an.', 40),
});

function CopyForm({ row: [day, partner, receipt, amount] }: { row: Row }): ComponentChild {
  const [error, setError] = useState<string>();
  const [ordered, setOrdered] = useState(false);
  async function order(values: Record<string, string>): Promise<void> {
    const refusal = await post('/api/archiv/zweitschrift', { ...values, receipt });
    setError(refusal);
    setOrdered(!refusal);
  }
  return h(
    'section',
    { class: 'panel' },
    h('h2', null, `Beleg ${receipt}: ${partner}, ${day}, ${amount}`),
    problem(error),
    ordered
      ? h('div', { class: 'notice success', role: 'status' }, 'Die Zweitschrift ist bestellt.')
      : h(
          'form',
          { class: 'entry', ...onSubmit(order) },
          field('reference', 'Ihr Zeichen'),
          h('button', { class: 'button' }, 'Zweitschrift bestellen'),
        ),
  );
}

/** Only the rows in view exist in the document. */
function Archive(): ComponentChild {
  const [rowHeight, inView] = [36, 10];
  const [rows, setRows] = useState<Row[]>([]);
  const [first, setFirst] = useState(0);
  const [chosen, setChosen] = useState<Row>();
  useEffect(() => {
    void fetch('/api/archiv')
      .then((response) => response.json() as Promise<Row[]>)
      .then(setRows);
  }, []);
  if (rows.length === 0) return h('p', { role: 'status' }, 'Das Archiv wird geladen …');

  const shown = rows.slice(first, first + inView);
  const drawRow = (row: Row, at: number): ComponentChild =>
    h(
      'li',
      {
        key: row[2],
        'aria-posinset': first + at + 1,
        'aria-setsize': rows.length,
        style: { top: `${(first + at) * rowHeight}px` },
      },
      h('span', null, `${row[0]} `),
      h('span', null, `${row[1]} `),
      h('span', { class: 'muted' }, `Beleg ${row[2]} `),
      h('span', { class: 'amount' }, `${row[3]} `),
      h(
        'button',
        {
          class: 'button secondary small',
          onClick() {
            setChosen(row);
          },
        },
        'Auswählen',
      ),
    );
  return [
    h(
      'section',
      {
        class: 'archive',
        tabIndex: 0,
        'aria-label': 'Archivierte Umsätze',
        onScroll(event: Event) {
          setFirst(Math.floor((event.currentTarget as HTMLElement).scrollTop / rowHeight));
        },
      },
      h('ul', { style: { height: `${rows.length * rowHeight}px` } }, shown.map(drawRow)),
    ),
    h(
      'p',
      { class: 'muted' },
      `Umsätze ${first + 1} bis ${first + shown.length} von ${rows.length}`,
    ),
    chosen && h(CopyForm, { key: chosen[2], row: chosen }),
  ];
}

function start(): void {
  mount(h(Archive, null));
}

export function archiveRoutes(app: FastifyInstance, { state, accept }: Bank): void {
  const copied = new Set<string>();

  app.get('/archiv', (_request, reply) => {
    const content = html`<p>Ihre Zahlungen bis Ende 2026, die neueste zuerst. Wählen Sie einen Umsatz aus, um eine Zweitschrift des Belegs zu bestellen.</p>
      ${embed(start, null, { Archive, CopyForm })}`;
    return sendPage(reply, page('Umsatzarchiv', content));
  });

  app.get('/api/archiv', () =>
    state.archive.map(({ day, partner, receipt, cents }): Row => [
      germanDate(day),
      partner,
      receipt,
      euros(cents),
    ]),
  );

  app.post('/api/archiv/zweitschrift', (request, reply) => {
    const { data, errors } = readForm(request.body, copyOrder);
    if (!data) return reply.code(422).send({ errors });
    if (!state.archive.some(({ receipt }) => receipt === data.receipt))
      return reply.code(404).send({});
    if (copied.has(data.receipt)) {
      return reply
        .code(409)
        .send({ errors: { receipt: 'Diese Zweitschrift haben Sie schon bestellt.' } });
    }
    copied.add(data.receipt);
    accept(request, 'receipt-copy', data);
    return reply.send({});
  });
}
