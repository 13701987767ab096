import { Fragment, h, hydrate, type ComponentChild } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { callApi, COMMON_PARTS, Notice, RequestForm } from './components.ts';

/** The server renders this too. Its first render in the browser drops whatever was typed before. */
export function Reservation({ most = 0 }: { most?: number }): ComponentChild {
  const [live, setLive] = useState(false);
  const [bicycles, setBicycles] = useState(1);
  useLayoutEffect(() => setLive(true), []);

  const stepper = (label: string, sign: string, change: number): ComponentChild =>
    h(
      'button',
      {
        class: 'button secondary',
        'aria-label': label,
        onClick: () => setBicycles((count) => Math.min(most, Math.max(1, count + change))),
      },
      sign,
    );
  const status = live
    ? 'Die Reservierung ist bereit.'
    : 'Die Reservierung wird geladen, sobald sie im Bild ist. Bis dahin sind keine Eingaben möglich.';
  return h(
    Fragment,
    null,
    h(Notice, { kind: 'info', text: status }),
    h(
      'div',
      { class: live ? '' : 'dormant' },
      h(
        'p',
        { class: 'actions' },
        stepper('Ein Fahrrad weniger', '−', -1),
        h('strong', null, `Fahrräder: ${bicycles}`),
        stepper('Ein Fahrrad mehr', '+', 1),
      ),
      h(RequestForm, {
        url: '/api/fahrrad',
        labels: { customer: 'Kundennummer', date: 'Reisetag' },
        context: { bicycles: String(bicycles) },
        button: 'Stellplätze reservieren',
        live,
      }),
    ),
  );
}

export function hydrateWhenVisible(): void {
  const island = document.querySelector('#app') as Element;
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    void callApi<{ most: number }>('/api/fahrrad').then(({ most = 1 }) => {
      hydrate(h(Reservation, { most }), island);
    });
  });
  observer.observe(island);
}

export const BICYCLE_PARTS = { ...COMMON_PARTS, Reservation };
