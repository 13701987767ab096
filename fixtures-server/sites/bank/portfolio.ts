import type { FastifyInstance } from 'fastify';
import { h, type ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { euros, germanNumber } from '../../kit/german.ts';
import { html, sendPage } from '../../kit/index.ts';
import { embed, mount } from './client.ts';
import { page } from './layout.ts';
import type { Bank, Holding } from './state.ts';

function percent(hundredths: number): string {
  return `${germanNumber(hundredths / 100, 2)} %`;
}

const COLUMNS: Record<string, (holding: Holding) => string> = {
  Wertpapier: ({ name }) => name,
  WKN: ({ securityNumber }) => securityNumber,
  Stück: ({ units }) => String(units),
  Kurs: ({ priceCents }) => euros(priceCents),
  Kurswert: ({ units, priceCents }) => euros(units * priceCents),
  Vortageskurs: ({ priceCents, units }) => euros(priceCents + units - 45),
  Jahreshoch: ({ priceCents, volatility }) => euros(priceCents + volatility),
  Jahrestief: ({ priceCents, volatility }) => euros(priceCents - volatility),
  Einstandskurs: ({ purchaseCents }) => euros(purchaseCents),
  Einstandswert: ({ units, purchaseCents }) => euros(units * purchaseCents),
  'Gewinn/Verlust': ({ units, priceCents, purchaseCents }) =>
    euros(units * (priceCents - purchaseCents)),
  Volatilität: ({ volatility }) => percent(volatility),
  Handelskosten: ({ tradingCosts }) => percent(tradingCosts),
  Verwahrart: () => 'Girosammel',
  'Laufende Kosten': ({ runningCosts }) => percent(runningCosts),
  Lagerland: () => 'Deutschland',
};

/** Only the pinned first column and the columns in view exist in the document. */
function Grid(): ComponentChild {
  const [pinnedWidth, columnWidth, inView] = [220, 150, 6];
  const [rows, setRows] = useState<string[][]>([]);
  const [first, setFirst] = useState(0);
  useEffect(() => {
    void fetch('/api/depot')
      .then((response) => response.json() as Promise<string[][]>)
      .then(setRows);
  }, []);
  const count = rows[0]?.length;
  if (!count) return h('p', { role: 'status' }, 'Positionen werden geladen …');

  const drawRow = ([name, ...cells]: string[], row: number): ComponentChild =>
    h(
      'div',
      {
        role: 'row',
        class: row ? 'line' : 'line head',
        style: { width: `${pinnedWidth + (count - 1) * columnWidth}px` },
      },
      h(
        'div',
        { role: row ? 'rowheader' : 'columnheader', class: 'pinned', 'aria-colindex': 1 },
        name,
      ),
      cells.slice(first, first + inView).map((cell, at) =>
        h(
          'div',
          {
            key: first + at,
            role: row ? 'gridcell' : 'columnheader',
            'aria-colindex': first + at + 2,
            class: 'cell',
            style: { left: `${pinnedWidth + (first + at) * columnWidth}px` },
          },
          cell,
        ),
      ),
    );
  return h(
    'div',
    {
      role: 'grid',
      class: 'grid',
      tabIndex: 0,
      'aria-label': 'Positionen',
      'aria-colcount': count,
      onScroll(event: Event) {
        setFirst(Math.floor((event.currentTarget as HTMLElement).scrollLeft / columnWidth));
      },
    },
    rows.map(drawRow),
  );
}

function start(): void {
  mount(h(Grid, null));
}

export function portfolioRoutes(app: FastifyInstance, { state }: Bank): void {
  app.get('/depot', (_request, reply) => {
    const content = html`<p class="actions"><a class="button secondary" href="/service/kursalarm">Kursalarm einrichten</a></p>
      ${embed(start, null, { Grid })}
      <p class="muted">${Object.keys(COLUMNS).length} Spalten. Schlusskurse vom 12.03.2027, Kosten jeweils pro Jahr.</p>`;
    return sendPage(reply, page('Depot', content));
  });

  app.get('/api/depot', () => [
    Object.keys(COLUMNS),
    ...state.holdings.map((holding) => Object.values(COLUMNS).map((show) => show(holding))),
  ]);
}
