import type { Box } from '../../browser/page/observation.ts';

/** What the browser would show outside the page: a dialog, a file chooser, or a field's list or calendar. */
export interface Panel {
  /** The field that it hangs from. Without one it is modal, and has buttons. */
  anchor?: Box;
  title?: string;
  /** The first text of its text field, if it has one. */
  text?: string;
  options?: { label: string; selected?: boolean; disabled?: boolean }[];
  multiple?: boolean;
  calendar?: { min: string; max: string };
  accept?: string;
  cancel?: string;
}

/** Null for a panel that was cancelled. */
export type PanelAnswer = { text: string; chosen: number[] } | null;

export type PanelWindow = Window & { answer?: PanelAnswer };

const STYLES = `
body { margin: 0; height: 100vh; overflow: hidden; font: 14px Arial, sans-serif; color: #111; background: #ddd 0 0 / 100% 100% }
#panel { position: fixed; box-sizing: border-box; max-width: 96vw; background: #fff; border: 1px solid #666; box-shadow: 0 4px 16px #0006 }
#panel.modal { top: 40px; left: 50%; translate: -50%; width: 440px; padding: 20px; border-radius: 8px }
p { margin: 0 0 12px; max-height: 40vh; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere }
input { box-sizing: border-box; width: 100%; height: 30px; font: inherit }
input.unseen { position: absolute; opacity: 0; pointer-events: none }
#options { max-height: min(480px, 45vh); overflow: auto }
#options div { height: 24px; padding: 0 8px; line-height: 24px; white-space: pre }
#days { display: grid; grid-template-columns: repeat(7, 36px); text-align: center; line-height: 28px }
#days:empty { display: none }
.selected { color: #fff; background: #1a5fd0 } .disabled { color: #999 }
footer { margin-top: 12px; text-align: right } footer button { width: 90px; height: 32px; margin-left: 8px; font: inherit }`;

/** Runs in a blank page, and can use nothing from around it. A page's words are only ever set as text. */
function draw({ panel, styles, picture }: { panel: Panel; styles: string; picture: string }): void {
  const { anchor, options = [], calendar } = panel;
  const own = window as PanelWindow;
  const add = <Tag extends keyof HTMLElementTagNameMap>(
    parent: Element,
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ): HTMLElementTagNameMap[Tag] =>
    parent.appendChild(Object.assign(document.createElement(tag), properties));

  own.answer = undefined;
  document.body.replaceChildren();
  document.body.style.backgroundImage = picture && `url(data:image/jpeg;base64,${picture})`;
  add(document.body, 'style', { textContent: styles });
  const box = add(document.body, 'div', { id: 'panel', className: anchor ? '' : 'modal' });
  if (panel.title) add(box, 'p', { textContent: panel.title });
  const field = add(box, 'input', {
    value: panel.text ?? '',
    className: panel.text === undefined ? 'unseen' : '',
  });

  let chosen = options.flatMap(({ selected }, at) => (selected ? [at] : []));
  const first = JSON.stringify([field.value, chosen]);
  const accept = (): unknown => (own.answer = { text: field.value, chosen });
  const leave = (): unknown =>
    JSON.stringify([field.value, chosen]) === first ? (own.answer = null) : accept();

  const list = add(box, 'div', { id: 'options' });
  const rows = options.map(({ label }) => add(list, 'div', { textContent: label }));
  const choose = (places: number[]): void => {
    chosen = places;
    for (const [at, row] of rows.entries())
      row.className = options[at]?.disabled ? 'disabled' : chosen.includes(at) ? 'selected' : '';
    rows[chosen[0] ?? 0]?.scrollIntoView({ block: 'nearest' });
  };
  const usable = [...options.keys()].filter((at) => !options[at]?.disabled);
  for (const at of usable) {
    rows[at]?.addEventListener('click', () => {
      const others = chosen.filter((other) => other !== at);
      choose(!panel.multiple ? [at] : others.length < chosen.length ? others : [...others, at]);
      if (anchor) accept();
    });
    rows[at]?.addEventListener('dblclick', () => (choose([at]), accept()));
  }
  field.oninput = () => {
    const typed = field.value.toLowerCase();
    const labelOf = (at: number): string => options[at]?.label.toLowerCase() ?? '';
    const found =
      usable.find((at) => labelOf(at) === typed) ??
      usable.find((at) => labelOf(at).startsWith(typed));
    if (found !== undefined && typed) choose([found]);
  };

  const days = add(box, 'div', { id: 'days' });
  const showMonth = (year: number, month: number): void => {
    const start = new Date(Date.UTC(year, month));
    const turn = (textContent: string, by: number): unknown =>
      add(days, 'button', { textContent, onclick: () => showMonth(year, month + by) });
    days.replaceChildren();
    turn('«', -12);
    turn('‹', -1);
    const name = start.toLocaleDateString('en', {
      month: 'short',
      year: 'numeric',
      timeZone: 'UTC',
    });
    add(days, 'b', { textContent: name }).style.gridColumn = 'span 3';
    turn('›', 1);
    turn('»', 12);
    for (const textContent of 'Mo Tu We Th Fr Sa Su'.split(' ')) add(days, 'b', { textContent });
    for (let cell = 1; cell <= 42; cell += 1) {
      const date = new Date(Date.UTC(year, month, cell - ((start.getUTCDay() + 6) % 7)));
      const day = date.toISOString().slice(0, 10);
      const isShown = date.getUTCMonth() === start.getUTCMonth();
      const isOut = day < (calendar?.min ?? '') || day > (calendar?.max || '9');
      add(days, 'div', {
        textContent: isShown ? String(date.getUTCDate()) : '\u00a0',
        className: isOut ? 'disabled' : day === panel.text && isShown ? 'selected' : '',
        onclick: () => isShown && !isOut && ((field.value = day), accept()),
      });
    }
  };
  if (calendar) {
    const shown = new Date(panel.text || calendar.min || calendar.max || Date.now());
    showMonth(shown.getUTCFullYear(), shown.getUTCMonth());
  }

  if (anchor) {
    box.style.minWidth = `${calendar ? 0 : anchor.width}px`;
    const { width, height } = box.getBoundingClientRect();
    const below = anchor.y + anchor.height;
    box.style.left = `${Math.max(0, Math.min(anchor.x, innerWidth - width))}px`;
    box.style.top = `${below + height <= innerHeight ? below : Math.max(0, anchor.y - height)}px`;
  } else {
    const footer = add(box, 'footer');
    if (panel.cancel)
      add(footer, 'button', { textContent: panel.cancel, onclick: () => (own.answer = null) });
    add(footer, 'button', { textContent: panel.accept, onclick: accept });
  }
  choose(chosen);

  document.onmousedown = (event) => {
    if (event.target !== field) event.preventDefault();
    if (anchor && !box.contains(event.target as Node)) leave();
  };
  document.onkeydown = (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: 1e6, Home: -1e6 }[
      event.key
    ];
    const next =
      by && usable[Math.max(0, Math.min(usable.indexOf(chosen[0] ?? -1) + by, usable.length - 1))];
    if (next !== undefined) choose([next]);
    if (event.key === 'Escape') own.answer = null;
    if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) accept();
    if (event.key === 'Tab' && anchor) leave();
  };
  field.focus();
  field.select();
}

/** A script that draws the panel over a JPEG of the page. */
export function panelScript(panel: Panel, picture?: Buffer): string {
  const argument = { panel, styles: STYLES, picture: picture?.toString('base64') ?? '' };
  return `(${draw.toString()})(${JSON.stringify(argument)})`;
}
