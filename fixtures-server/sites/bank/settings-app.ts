import { h, type ComponentChild } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { field, mount, onSubmit, post, problem } from './client.ts';
import type { BankState, Settings, SettingsSection } from './state.ts';

export interface SettingsProps {
  sections: Record<SettingsSection, { title: string; labels: Record<string, string> }>;
  opened: SettingsSection;
  stored: Settings;
  draft: BankState['settingsDraft'];
}

interface GuardProps {
  title: string;
  save: () => void;
  discard: () => void;
  stay: () => void;
}

export function Guard({ title, save, discard, stay }: GuardProps): ComponentChild {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return h(
    'dialog',
    { ref: dialog, 'aria-labelledby': 'guard-title', onClose: stay },
    h('h2', { id: 'guard-title' }, 'Bereich verlassen?'),
    h('p', null, `Unter „${title}“ gibt es Eingaben, die noch nicht gespeichert sind.`),
    h(
      'div',
      { class: 'actions' },
      h('button', { class: 'button', onClick: save }, 'Speichern und weiter'),
      h('button', { class: 'button secondary', onClick: discard }, 'Verwerfen'),
      h('button', { class: 'button secondary', onClick: stay }, 'Hier bleiben'),
    ),
  );
}

/** Routes among the sections in the browser, and asks before it leaves unsaved entries. */
export function SettingsApp({ sections, opened, stored, draft }: SettingsProps): ComponentChild {
  const [section, setSection] = useState(opened);
  const [saved, setSaved] = useState(stored);
  const [restored, setRestored] = useState(draft);
  const [edits, setEdits] = useState<Record<string, string>>({});
  const [wanted, setWanted] = useState<SettingsSection>();
  const [error, setError] = useState<string>();
  const drafted = restored?.section === section ? restored.values : undefined;
  const values = { ...saved[section], ...drafted, ...edits };
  const unsaved = Object.entries(values).some(([name, value]) => value !== saved[section][name]);
  const { title, labels } = sections[section];

  function forgetEntries(): void {
    setEdits({});
    setError(undefined);
    if (drafted) setRestored(undefined);
  }

  function enter(next: SettingsSection): void {
    if (location.pathname !== `/einstellungen/${next}`) history.pushState(null, '', next);
    forgetEntries();
    setWanted(undefined);
    setSection(next);
  }

  function leaveFor(next: SettingsSection): void {
    if (next === section) return;
    if (!unsaved) {
      enter(next);
      return;
    }
    if (location.pathname !== `/einstellungen/${section}`) history.pushState(null, '', section);
    setWanted(next);
  }

  async function save(next = section): Promise<void> {
    const refusal = await post(`/api/einstellungen/${section}`, values);
    if (refusal) {
      setError(refusal);
      setWanted(undefined);
      return;
    }
    setSaved({ ...saved, [section]: values });
    enter(next);
  }

  async function discard(next: SettingsSection): Promise<void> {
    if (drafted) await post('/api/entwurf/verwerfen');
    enter(next);
  }

  useEffect(() => {
    const follow = (): void => {
      leaveFor(location.pathname.split('/').at(-1) as SettingsSection);
    };
    addEventListener('popstate', follow);
    return () => {
      removeEventListener('popstate', follow);
    };
  });

  const links = (Object.keys(sections) as SettingsSection[]).map((name) =>
    h(
      'a',
      {
        href: `/einstellungen/${name}`,
        'aria-current': name === section ? 'page' : undefined,
        onClick(event: Event) {
          event.preventDefault();
          leaveFor(name);
        },
      },
      sections[name].title,
    ),
  );
  const fields = Object.entries(labels).map(([name, label]) =>
    field(name, label, {
      value: values[name],
      onInput({ currentTarget }: Event) {
        const { value } = currentTarget as HTMLInputElement;
        setEdits((earlier) => ({ ...earlier, [name]: value }));
      },
    }),
  );
  return [
    h('nav', { class: 'tabs', 'aria-label': 'Bereiche' }, links),
    drafted &&
      h(
        'div',
        { class: 'notice info' },
        'Wir haben Ihre nicht gespeicherten Eingaben vom 12.03.2027 wiederhergestellt.',
      ),
    problem(error),
    h(
      'form',
      { key: section, class: 'entry', ...onSubmit(() => save()) },
      h('h2', null, title),
      fields,
      h('button', { class: 'button', disabled: !unsaved }, 'Speichern'),
      h(
        'p',
        { class: 'hint', role: 'status' },
        unsaved ? 'Ungespeicherte Änderungen' : 'Alles gespeichert',
      ),
    ),
    wanted &&
      h(Guard, {
        title,
        save: () => void save(wanted),
        discard: () => void discard(wanted),
        stay() {
          setWanted(undefined);
        },
      }),
  ];
}

export function startSettings(props: SettingsProps): void {
  mount(h(SettingsApp, props));
}
