import { h, type ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { field, mount, onSubmit, post, problem } from './client.ts';
import type { BankState } from './state.ts';

/** Draws whatever status the server last pushed, and never asks for it. */
export function VirtualCard(): ComponentChild {
  const [card, setCard] = useState<BankState['virtualCard']>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    const events = new EventSource('/api/virtuelle-karte/status');
    events.onmessage = ({ data }: MessageEvent<string>) => {
      setCard(JSON.parse(data) as BankState['virtualCard']);
    };
    return () => {
      events.close();
    };
  }, []);
  if (!card) return h('p', { role: 'status' }, 'Verbindung wird aufgebaut …');

  const sendTo = (path: string): ReturnType<typeof onSubmit> =>
    onSubmit((values) => post(path, values).then(setError));
  if (card.status === 'none') {
    return h(
      'form',
      { class: 'entry', ...sendTo('/api/virtuelle-karte') },
      problem(error),
      field('label', 'Name der Karte'),
      field('limit', 'Monatslimit in Euro'),
      h('button', { class: 'button' }, 'Karte beantragen'),
    );
  }
  const status = {
    awaiting: 'Wir warten auf Ihre Bestätigung in der Freigabe-App.',
    issuing: 'Bestätigung erhalten. Die Karte wird erstellt …',
    ready: 'Die Karte ist erstellt und kann aktiviert werden.',
    active: 'Die Karte ist einsatzbereit.',
  }[card.status];
  return h(
    'form',
    { class: 'panel', ...sendTo('/api/virtuelle-karte/aktivierung') },
    h('h2', null, `${card.label} (Vorgang ${card.caseNumber})`),
    h('div', { class: 'notice info', role: 'status' }, status),
    problem(error),
    card.status === 'awaiting' &&
      h('p', null, h('a', { href: '/freigabe-app', target: '_blank' }, 'Freigabe-App öffnen')),
    card.status !== 'active' &&
      h('button', { class: 'button', disabled: card.status !== 'ready' }, 'Karte aktivieren'),
  );
}

export function startVirtualCard(): void {
  mount(h(VirtualCard, null));
}
