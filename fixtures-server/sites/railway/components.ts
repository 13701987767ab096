import { h, type VNode } from 'preact';
import { useState } from 'preact/hooks';

// These run in the browser, as parts of a `preactApp`.

export type Answer<Data> = Partial<Data> & { error?: string };

export async function callApi<Data>(url: string, body?: object): Promise<Answer<Data>> {
  const headers = { 'content-type': 'application/json' };
  try {
    const reply = await fetch(url, body && { method: 'POST', headers, body: JSON.stringify(body) });
    return (await reply.json()) as Answer<Data>;
  } catch {
    return { error: 'Die Verbindung ist gestört. Bitte versuchen Sie es erneut.' } as Answer<Data>;
  }
}

export function Notice({
  kind,
  text,
}: {
  kind: 'success' | 'error' | 'info';
  text: string;
}): VNode {
  return h('div', { class: `notice ${kind}`, role: kind === 'error' ? 'alert' : 'status' }, text);
}

interface RequestFormProps {
  url: string;
  /** The label of each text field, by its name. */
  labels: Record<string, string>;
  /** What is sent besides the fields. */
  context: object;
  button: string;
  /** False while the form is only the server's markup. */
  live?: boolean;
}

/** Controlled fields that are sent as JSON, and give way to the server's confirmation. */
export function RequestForm({
  url,
  labels,
  context,
  button,
  live = true,
}: RequestFormProps): VNode {
  const [values, setValues] = useState<Record<string, string>>({});
  const [sending, setSending] = useState(false);
  const [answer, setAnswer] = useState<Answer<{ message: string }>>({});
  if (answer.message) return h(Notice, { kind: 'success', text: answer.message }) as VNode;

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    setSending(true);
    void callApi<{ message: string }>(url, { ...context, ...values }).then((received) => {
      setAnswer(received);
      setSending(false);
    });
  };
  const fields = Object.entries(labels).map(([name, label]) =>
    h(
      'div',
      { class: 'field', key: name },
      h('label', { for: name }, label),
      h('input', {
        id: name,
        value: values[name] ?? '',
        onInput: (event: Event) => {
          const { value } = event.target as HTMLInputElement;
          setValues((before) => ({ ...before, [name]: value }));
        },
      }),
    ),
  );
  return h(
    'form',
    { onSubmit },
    answer.error && h(Notice, { kind: 'error', text: answer.error }),
    fields,
    h('button', { class: 'button', type: live ? 'submit' : 'button', disabled: sending }, button),
  ) as VNode;
}

export const COMMON_PARTS = { callApi, Notice, RequestForm };
