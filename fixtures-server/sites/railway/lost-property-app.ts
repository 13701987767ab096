import { Fragment, h, render, type ComponentChild } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { callApi, COMMON_PARTS, RequestForm } from './components.ts';

export interface Batch {
  finds: { id: string; title: string; origin: string }[];
  total: number;
}

function Finds(): ComponentChild {
  const [{ finds, total }, setList] = useState<Batch>({ finds: [], total: Infinity });
  const [openId, setOpenId] = useState('');
  const [error, setError] = useState('');
  const end = useRef<HTMLParagraphElement>(null);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      void callApi<Batch>(`/api/fundsachen?ab=${finds.length}`).then((batch) => {
        if (batch.finds) setList({ finds: [...finds, ...batch.finds], total: batch.total ?? 0 });
        else setError(batch.error ?? '');
      });
    });
    if (end.current && finds.length < total) observer.observe(end.current);
    return () => observer.disconnect();
  }, [finds, total]);

  const rows = finds.map(({ id, title, origin }) =>
    h(
      'li',
      { key: id },
      h('div', null, h('strong', null, title), h('p', { class: 'hint' }, origin)),
      id === openId
        ? h(RequestForm, {
            url: '/api/fundsachen',
            labels: { name: 'Vor- und Nachname', email: 'E-Mail-Adresse' },
            context: { find: id },
            button: 'Zur Abholung vormerken',
          })
        : h(
            'button',
            { class: 'button secondary small', onClick: () => setOpenId(id) },
            'Das gehört mir',
          ),
    ),
  );
  const progress = finds.length ? `${finds.length} von ${total} Fundsachen` : 'Wird geladen …';
  return h(
    Fragment,
    null,
    h('ul', { class: 'rows' }, rows),
    h('p', { ref: end, class: 'muted', role: 'status' }, error || progress),
  );
}

export function startFinds(): void {
  render(h(Finds, {}), document.querySelector('#app') as Element);
}

export const FIND_PARTS = { ...COMMON_PARTS, Finds };
