import type { Name, Postcondition, Step, Target } from './step.ts';

/** A plan types no address: it gets around as a person would. */
export type PlanStep = Exclude<Step, { action: 'navigate' }>;

/** Runs one step. The methods are short for the commonest ones; a bare name implies the role. */
export interface Stepper {
  (step: PlanStep): Promise<void>;
  /** Fills a `textbox`, and expects it to hold the value. */
  fill(target: Name | Target, value: string): Promise<void>;
  /** Chooses in a `combobox`, and expects it to hold the option. */
  select(target: Name | Target, option: string): Promise<void>;
  /** Sets a `checkbox`, and expects it to be so. */
  check(target: Name | Target, checked?: boolean): Promise<void>;
  /** Clicks a `button`. */
  click(target: Name | Target, expect: Postcondition): Promise<void>;
  /** Clicks a `link`. */
  follow(target: Name | Target, expect: Postcondition): Promise<void>;
}

/** Reads the page as a person would. It never waits: the step before it says what to wait for. */
export interface Reader {
  /** The text of one target, or of the whole page. */
  text(target?: Target): Promise<string>;
  /** The text of each node that fits. */
  all(target: Target): Promise<string[]>;
  /** What a field holds. */
  value(target: Target): Promise<string>;
  has(target: Target): Promise<boolean>;
  /** The pattern's first group, or its whole match, in the text of a target or of the page. */
  match(pattern: RegExp, target?: Target): Promise<string>;
  /** The cells of each row of a table, header rows included. */
  rows(table: Target): Promise<string[][]>;
  /** Each row after the first, keyed by the first row's headings. */
  table(table: Target): Promise<Record<string, string>[]>;
  /** The content of the latest download. */
  download(): Promise<Buffer>;
}

/** All that a plan is given. It has no page, no site state and no answer key. */
export interface Plan<Given> {
  given: Given;
  step: Stepper;
  read: Reader;
  /** The path of one of the task's files, by its name. */
  file: (name: string) => string;
  /** Gives the answer, where the task checks one. */
  answer: (value: string | number | boolean | (string | number | boolean)[]) => void;
}

function withRole(role: string, target: Name | Target): Target {
  return typeof target === 'string' || target instanceof RegExp ? { role, name: target } : target;
}

export function createStepper(run: (step: PlanStep) => Promise<void>): Stepper {
  const clicker =
    (role: string): Stepper['click'] =>
    (target, expect) =>
      run({ action: 'click', target: withRole(role, target), expect });
  const shorthands: Pick<Stepper, keyof Stepper> = {
    fill: (target, value) =>
      run({ action: 'fill', target: withRole('textbox', target), value, expect: { value } }),
    select: (target, value) =>
      run({ action: 'select', target: withRole('combobox', target), value, expect: { value } }),
    check: (target, checked = true) =>
      run({ action: 'check', target: withRole('checkbox', target), checked, expect: { checked } }),
    click: clicker('button'),
    follow: clicker('link'),
  };
  return Object.assign((step: PlanStep) => run(step), shorthands);
}
