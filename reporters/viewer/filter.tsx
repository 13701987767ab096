import type { JSX } from 'preact';
import { CAUSES, type Cause } from '../../src/results/causes.ts';
import { isScored } from '../../src/results/trials.ts';
import { badgeOf } from '../labels.ts';
import type { Address, SiteData, TrialRow } from '../site/data-format.ts';
import { amendAddress } from './hooks.ts';

/** Each filter's label, and the values under which it finds a trial. */
const FILTERS = {
  task: ['Task', ({ task }) => [task]],
  project: ['Project', ({ project }) => [project]],
  fault: ['Fault', ({ fault }) => [fault ?? 'clean']],
  outcome: [
    'Outcome',
    (row) => [
      badgeOf(row).style,
      ...(isScored(row) && row.outcome !== 'passed' ? ['any failure'] : []),
    ],
  ],
  cause: ['Cause', ({ causes }) => causes],
} satisfies Record<string, [string, (row: TrialRow) => string[]]>;

const NAMES = Object.keys(FILTERS) as (keyof typeof FILTERS)[];

export function fitting(rows: readonly TrialRow[], address: Address): TrialRow[] {
  const set = NAMES.filter((name) => address[name]);
  return rows.filter((row) =>
    set.every((name) => FILTERS[name][1](row).includes(address[name] ?? '')),
  );
}

export function choicesIn(rows: readonly TrialRow[]): Map<keyof typeof FILTERS, string[]> {
  return new Map(
    NAMES.map((name) => [name, [...new Set(rows.flatMap<string>(FILTERS[name][1]))].sort()]),
  );
}

function Choice({
  name,
  label,
  value = '',
  options,
}: {
  name: string;
  label: string;
  value?: string;
  options: [value: string, text: string][];
}): JSX.Element {
  return (
    <div>
      <label for={name}>{label}</label>
      <select
        id={name}
        value={value}
        onChange={({ currentTarget }) => amendAddress({ [name]: currentTarget.value })}
      >
        {options.map(([own, text]) => (
          <option value={own}>{text}</option>
        ))}
      </select>
    </div>
  );
}

interface Props {
  site: SiteData;
  address: Address;
  choices: ReturnType<typeof choicesIn>;
}

export function Filter({ site: { runs }, address, choices }: Props): JSX.Element {
  return (
    <form
      class="filter"
      role="search"
      autocomplete="off"
      onSubmit={(event) => event.preventDefault()}
    >
      <div class="wide">
        <label for="search">Search goals, messages and steps</label>
        <input
          id="search"
          type="search"
          ref={(field) => {
            if (field && field !== document.activeElement) field.value = address.search ?? '';
          }}
          onInput={({ currentTarget }) => amendAddress({ search: currentTarget.value })}
        />
      </div>
      {runs.length > 1 && (
        <Choice
          name="run"
          label="Run"
          value={address.run ?? '0'}
          options={runs.map(({ name }, at) => [String(at), name])}
        />
      )}
      {[...choices].map(([name, found]) => {
        const values = [...new Set([...found, address[name] ?? ''])].filter(Boolean);
        const options = values.map((value): [string, string] => [
          value,
          (name === 'cause' && CAUSES[value as Cause]?.[0]) || value,
        ]);
        return (
          (values.length > 1 || address[name]) && (
            <Choice
              name={name}
              label={FILTERS[name][0]}
              value={address[name]}
              options={[['', 'any'], ...options]}
            />
          )
        );
      })}
    </form>
  );
}
