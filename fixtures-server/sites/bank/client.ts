import { h, render, type ComponentChild } from 'preact';
import { html, type Html } from '../../kit/index.ts';
import { preactApp } from '../../kit/preact.ts';

// All but `embed` run in the browser, where every app of this site has them by name.

export function mount(app: ComponentChild): void {
  render(app, document.getElementById('app') as HTMLElement);
}

/** Resolves to the reason for a refusal, or to nothing if the server stored it. */
export async function post(path: string, body: object = {}): Promise<string | undefined> {
  const failed = 'Das hat leider nicht geklappt. Bitte versuchen Sie es erneut.';
  const token = document.querySelector<HTMLMetaElement>('meta[name="form-token"]')?.content ?? '';
  try {
    const response = await fetch(path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-form-token': token },
      body: JSON.stringify(body),
    });
    const { errors } = (await response.json()) as { errors?: Record<string, string> };
    if (response.ok) return undefined;
    return errors ? Object.values(errors).join(' ') : failed;
  } catch {
    return failed;
  }
}

export function onSubmit(handle: (values: Record<string, string>) => Promise<unknown>): {
  onSubmit: (event: Event) => void;
} {
  return {
    onSubmit(event) {
      event.preventDefault();
      const entries = new FormData(event.currentTarget as HTMLFormElement);
      void handle(Object.fromEntries(entries) as Record<string, string>);
    },
  };
}

export function field(name: string, label: string, more: object = {}): ComponentChild {
  return h(
    'div',
    { class: 'field' },
    h('label', { for: name }, label),
    h('input', { id: name, name, required: true, ...more }),
  );
}

export function problem(message: string | undefined): ComponentChild {
  return message && h('div', { class: 'notice error', role: 'alert' }, message);
}

/** The element that an app draws into, and its scripts. */
export function embed<Props>(
  main: (props: Props) => unknown,
  props: Props,
  parts: Parameters<typeof preactApp>[2],
): Html {
  return html`<div id="app"></div>${preactApp(main, props, { mount, post, onSubmit, field, problem, ...parts })}`;
}
