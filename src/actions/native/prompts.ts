import path from 'node:path';
import type { Dialog, FileChooser, Frame } from '@playwright/test';
import { amongFiles } from '../fields.ts';
import { innermost } from '../elements.ts';
import { navigate } from '../navigation.ts';
import type { Tabs } from '../tabs.ts';
import type { Panel, PanelAnswer } from './panel.ts';

/** Something that the browser asks outside the page, and what each answer does. */
export interface Prompt {
  panel: Panel;
  answer(answer: PanelAnswer): Promise<unknown>;
}

export function dialogMessage(dialog: Dialog): string {
  return dialog.type() === 'beforeunload'
    ? 'Leave this page? Your changes may not be saved.'
    : dialog.message();
}

export function dialogPrompt(dialog: Dialog, tabs: Tabs): Prompt {
  return {
    panel: {
      title: dialogMessage(dialog),
      text: dialog.type() === 'prompt' ? dialog.defaultValue() : undefined,
      accept: 'OK',
      cancel: dialog.type() === 'alert' ? undefined : 'Cancel',
    },
    answer: (answer) => tabs.answer({ accept: answer !== null, text: answer?.text }),
  };
}

export function filePrompt(chooser: FileChooser, tabs: Tabs, files: readonly string[]): Prompt {
  const names = files.map((file) => path.basename(file));
  return {
    panel: {
      title: `Choose ${chooser.isMultiple() ? 'files' : 'a file'}`,
      text: '',
      options: names.map((label) => ({ label })),
      multiple: chooser.isMultiple(),
      accept: 'Open',
      cancel: 'Cancel',
    },
    async answer(answer) {
      tabs.chooser = undefined;
      const chosen = answer?.chosen.map((at) => names[at] ?? '') ?? [];
      const wanted = chosen.length === 0 && answer?.text ? [answer.text] : chosen;
      if (wanted.length > 0) await chooser.setFiles(amongFiles(wanted, files));
    },
  };
}

export function addressPrompt(tabs: Tabs): Prompt {
  return {
    panel: { title: 'Address', text: tabs.page.url(), accept: 'Go', cancel: 'Cancel' },
    answer: async (answer) => answer && navigate({ action: 'navigate', url: answer.text }, tabs),
  };
}

/** Runs in the page. */
function panelOfField(field: Element): Panel {
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options].map((option) => ({
      label: option.label,
      selected: option.selected,
      disabled: option.matches(':disabled, [hidden]'),
    }));
    return { options };
  }
  const { type, value, min, max, list } = field as HTMLInputElement;
  if (list)
    return { text: value, options: [...list.options].map((option) => ({ label: option.value })) };
  const form = {
    date: 'YYYY-MM-DD',
    time: 'HH:MM',
    month: 'YYYY-MM',
    week: 'YYYY-Www',
    color: '#rrggbb',
  }[type];
  return {
    title: form ?? 'YYYY-MM-DDTHH:MM',
    text: value,
    calendar: type === 'date' ? { min, max } : undefined,
  };
}

/** Closes the browser's own list or calendar, which no screenshot shows, and gives ours in its place. */
export async function pickerPrompt(frame: Frame): Promise<Prompt> {
  await frame.page().keyboard.press('Escape');
  const field = await innermost(frame);
  const panel = {
    ...(await field.evaluate(panelOfField)),
    anchor: (await field.boundingBox()) ?? undefined,
  };
  return {
    panel,
    async answer(answer) {
      if (!answer) return;
      const [index] = answer.chosen;
      if (panel.text !== undefined)
        await field.fill(panel.options?.[index ?? -1]?.label ?? answer.text, { force: true });
      else if (index !== undefined && !panel.options?.[index]?.selected)
        await field.selectOption({ index }, { force: true });
    },
  };
}
