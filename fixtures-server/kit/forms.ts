import type { z } from 'zod';
import { attributes, html, type Content, type Html } from './html.ts';

/** What a form shows: the values to put back, and an error for each field that was refused. */
export interface FormState {
  /** What was entered, by field name. */
  values?: Record<string, unknown>;
  /** One message for each refused field, by field name. */
  errors?: Record<string, string>;
}

export type Submission<Data> = FormState & { data?: Data };

/**
 * Validates a body or a query. `data` is set only when all of it is valid. Otherwise `errors` has
 * each field's first message. The result can be passed to `formFields`.
 *
 * @example
 * const { data, errors } = readForm(request.query, z.object({ q: filled('Enter a word.') }));
 */
export function readForm<Data>(input: unknown, schema: z.ZodType<Data>): Submission<Data> {
  const values = typeof input === 'object' && input !== null ? { ...input } : {};
  const { data, error } = schema.safeParse(values);
  const errors = error?.issues.toReversed().map(({ path, message }) => [String(path[0]), message]);
  return { data, values, errors: errors && (Object.fromEntries(errors) as FormState['errors']) };
}

/** A choice's value and label, or one text for both. */
export type Choice = string | { value: string; label: string };

export interface FieldOptions {
  name: string;
  /** The visible label, which is also the accessible name. */
  label: string;
  /** Help text under the control. */
  hint?: string;
  /** Leaves out the `required` attribute. The schema decides what the server accepts. */
  optional?: boolean;
  /** Further attributes of the control, such as `type` or `autocomplete`. */
  attributes?: Parameters<typeof attributes>[0];
}

function split(choice: Choice): Exclude<Choice, string> {
  return typeof choice === 'string' ? { value: choice, label: choice } : choice;
}

/**
 * A message box. An error has the role `alert`, and the other kinds have `status`.
 *
 * @example
 * notice('success', 'Your order is on its way.');
 */
export function notice(kind: 'success' | 'error' | 'info', content: Content): Html {
  return html`<div class="notice ${kind}" role="${kind === 'error' ? 'alert' : 'status'}">${content}</div>`;
}

export interface FormFields {
  /** A text input, or the `type` in `attributes`. Passwords and files are never filled in again. */
  input(options: FieldOptions): Html;
  /** A text box of several lines. */
  textarea(options: FieldOptions): Html;
  /** A drop-down list. Its first option is empty, and shows `prompt`. */
  select(options: FieldOptions & { choices: readonly Choice[]; prompt?: string }): Html;
  /** Sends `yes` when ticked. It is optional unless `optional: false` says otherwise. */
  checkbox(options: FieldOptions): Html;
  /** Radio buttons in a fieldset, with `label` as the legend. */
  radios(options: FieldOptions & { choices: readonly Choice[] }): Html;
}

/**
 * Labelled controls that show a form's values and errors. `lang` sets a select's default prompt.
 *
 * @example
 * formFields(form).select({ name: 'size', label: 'Size', choices: ['S', 'M', 'L'] });
 */
export function formFields(
  { values = {}, errors = {} }: FormState = {},
  lang: 'en' | 'de' = 'en',
): FormFields {
  const valueOf = (name: string): string => (typeof values[name] === 'string' ? values[name] : '');
  const notes = ({ name, hint }: FieldOptions): Html =>
    html`<div id="${name}-notes">${hint && html`<p class="hint">${hint}</p>`}${
      errors[name] && html`<p class="field-error" role="alert">${errors[name]}</p>`
    }</div>`;
  const common = (options: FieldOptions, id = options.name): Html =>
    attributes({
      id,
      name: options.name,
      required: !options.optional,
      'aria-invalid': options.name in errors && 'true',
      'aria-describedby': `${options.name}-notes`,
      ...options.attributes,
    });
  const field = (options: FieldOptions, control: Html): Html =>
    html`<div class="field"><label for="${options.name}">${options.label}</label>${control}${notes(options)}</div>`;

  return {
    input(options) {
      const kept = !['password', 'file'].includes(String(options.attributes?.type));
      const value = attributes({ value: kept && valueOf(options.name) });
      return field(options, html`<input${common(options)}${value}>`);
    },
    textarea: (options) =>
      field(options, html`<textarea${common(options)}>${valueOf(options.name)}</textarea>`),
    select({ choices, prompt = lang === 'de' ? 'Bitte wählen' : 'Please choose', ...options }) {
      const entries = [{ value: '', label: prompt }, ...choices.map(split)].map(
        ({ value, label }) =>
          html`<option${attributes({ value, selected: value === valueOf(options.name) })}>${label}</option>`,
      );
      return field(options, html`<select${common(options)}>${entries}</select>`);
    },
    checkbox(options) {
      const state = attributes({
        type: 'checkbox',
        value: 'yes',
        checked: valueOf(options.name) === 'yes',
      });
      return html`<div class="field"><label class="choice"><input${common({ optional: true, ...options })}${state}> ${options.label}</label>${notes(options)}</div>`;
    },
    radios({ choices, ...options }) {
      const buttons = choices.map(split).map(({ value, label }, at) => {
        const state = attributes({
          type: 'radio',
          value,
          checked: value === valueOf(options.name),
        });
        return html`<label class="choice"><input${common(options, `${options.name}-${at}`)}${state}> ${label}</label>`;
      });
      return html`<fieldset class="field"><legend>${options.label}</legend>${buttons}${notes(options)}</fieldset>`;
    },
  };
}
