import { Fragment, h, render, type ComponentChild } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { callApi, COMMON_PARTS, RequestForm, type Answer } from './components.ts';

export interface Hits {
  query: string;
  stops: string[];
  total: number;
}

/**
 * A new search asks for its first letter at once, and for the whole text after a pause. Like many a
 * real one, it shows whichever reply came last.
 */
function StopSearch({ onChoose }: { onChoose: (stop: string) => void }): ComponentChild {
  const [query, setQuery] = useState('');
  const [hits, setHits] = useState<Answer<Hits>>({});
  const [pending, setPending] = useState(0);
  const [typing, setTyping] = useState(false);
  const pause = useRef<number | undefined>(undefined);

  const search = (text: string): void => {
    setPending((count) => count + 1);
    void callApi<Hits>(`/api/haltestellen?q=${encodeURIComponent(text)}`).then((answer) => {
      setHits(answer);
      setPending((count) => count - 1);
    });
  };
  const onInput = (event: Event): void => {
    const { value } = event.target as HTMLInputElement;
    if (query === '') search(value.slice(0, 1));
    setQuery(value);
    setTyping(true);
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => {
      search(value);
      setTyping(false);
    }, 150);
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    search(query);
  };

  const rows = hits.stops?.map((stop) =>
    h(
      'li',
      null,
      h('span', null, stop),
      h('button', { class: 'button secondary small', onClick: () => onChoose(stop) }, 'Auswählen'),
    ),
  );
  const count =
    rows?.length === hits.total
      ? `${hits.total} Treffer`
      : `${rows?.length} von ${hits.total} Treffern`;
  const heading = rows && `${count} für „${hits.query}“`;
  return h(
    Fragment,
    null,
    h(
      'form',
      { role: 'search', class: 'search', onSubmit },
      h('input', {
        type: 'search',
        'aria-label': 'Haltestelle',
        placeholder: 'Ort und Haltestelle',
        value: query,
        onInput,
      }),
      h('button', { class: 'button' }, 'Suchen'),
    ),
    h('p', { class: 'hint busy', role: 'status' }, typing || pending > 0 ? 'Suche läuft …' : ''),
    h('h2', null, heading ?? hits.error ?? 'Welche Haltestelle nutzen Sie?'),
    h('ul', { class: 'rows' }, rows),
  );
}

function Alerts(): ComponentChild {
  const [stop, setStop] = useState('');
  if (!stop) return h(StopSearch, { onChoose: setStop });
  return h(
    Fragment,
    null,
    h('h2', null, `Meldungen für ${stop}`),
    h(RequestForm, {
      url: '/api/stoerungsmelder',
      labels: { email: 'E-Mail-Adresse' },
      context: { stop },
      button: 'Störungsmelder einrichten',
    }),
    h(
      'p',
      null,
      h(
        'button',
        { class: 'button secondary small', onClick: () => setStop('') },
        'Andere Haltestelle',
      ),
    ),
  );
}

export function startAlerts(): void {
  render(h(Alerts, {}), document.querySelector('#app') as Element);
}

export const ALERT_PARTS = { ...COMMON_PARTS, StopSearch, Alerts };
