import { Fragment, h, render, type ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { callApi, COMMON_PARTS, Notice, RequestForm, type Answer } from './components.ts';

export interface TripCard {
  id: string;
  title: string;
  due: string;
}

function useApi<Data>(url: string): Answer<Data> | undefined {
  const [answer, setAnswer] = useState<Answer<Data>>();
  useEffect(() => void callApi<Data>(url).then(setAnswer), [url]);
  return answer;
}

function Skeleton({ tall = false }: { tall?: boolean }): ComponentChild {
  return h('span', {
    class: tall ? 'skeleton tall' : 'skeleton',
    role: 'progressbar',
    'aria-label': 'Wird geladen',
  });
}

function Claim({ url }: { url: string }): ComponentChild {
  const terms = useApi<{ message: string }>(url);
  if (!terms) return h(Skeleton, { tall: true });
  if (!terms.message) return h(Notice, { kind: 'error', text: terms.error ?? '' });
  return h(
    Fragment,
    null,
    h('p', null, terms.message),
    h(RequestForm, { url, labels: { iban: 'IBAN' }, context: {}, button: 'Antrag senden' }),
  );
}

interface CardProps {
  trip: TripCard;
  url: string;
  open: boolean;
  onOpen: () => void;
}

function Card({ trip, url, open, onOpen }: CardProps): ComponentChild {
  const actual = useApi<{ arrival: string }>(url);
  return h(
    'li',
    null,
    h('h2', null, trip.title),
    h('p', null, `Ankunft laut Fahrplan: ${trip.due}`),
    h(
      'p',
      null,
      'Tatsächliche Ankunft: ',
      actual ? (actual.arrival ?? actual.error) : h(Skeleton, { tall: false }),
    ),
    open
      ? h(Claim, { url: `${url}/antrag` })
      : actual &&
          h(
            'button',
            { class: 'button secondary small', onClick: onOpen },
            'Entschädigung beantragen',
          ),
  );
}

function Trips({ url }: { url: string }): ComponentChild {
  const answer = useApi<{ trips: TripCard[] }>(url);
  const [openId, setOpenId] = useState('');
  if (answer?.error) return h(Notice, { kind: 'error', text: answer.error });
  const cards = answer?.trips?.map((trip) =>
    h(Card, {
      key: trip.id,
      trip,
      url: `${url}/${trip.id}`,
      open: trip.id === openId,
      onOpen: () => setOpenId(trip.id),
    }),
  );
  const placeholders = [1, 2, 3].map((key) => h('li', { key }, h(Skeleton, { tall: true })));
  return h('ul', { class: 'tiles', 'aria-label': 'Fahrten' }, cards ?? placeholders);
}

export function startTrips(props: { url: string }): void {
  render(h(Trips, props), document.querySelector('#app') as Element);
}

export const TRIP_PARTS = { ...COMMON_PARTS, useApi, Skeleton, Claim, Card, Trips };
