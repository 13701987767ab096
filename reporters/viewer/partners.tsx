import type { JSX } from 'preact';
import { isInjected, trialId } from '../../src/results/trials.ts';
import { hashFor, type SiteData, type TrialRow } from '../site/data-format.ts';
import { Badge } from './parts.tsx';

/** A trial, and its run's place in the site. */
export interface Placed {
  run: number;
  row: TrialRow;
}

export function findTrial({ runs }: SiteData, run = '0', id = ''): Placed | undefined {
  const row = runs[Number(run)]?.rows.find((one) => id.startsWith(one.task) && trialId(one) === id);
  return row && { run: Number(run), row };
}

export function addressOf({ run, row }: Placed): { run?: string; trial: string } {
  return { run: run > 0 ? String(run) : undefined, trial: trialId(row) };
}

/** The earlier run, or the clean trial, goes on the left. */
export function pairHash(one: Placed, other: Placed): string {
  const isFirst = one.run === other.run ? other.row.fault !== null : one.run < other.run;
  const [left, right] = isFirst ? [one, other] : [other, one];
  const { run: besideRun, trial: beside } = addressOf(right);
  return hashFor({ ...addressOf(left), beside, besideRun });
}

/** Links that set this trial beside its like: in the other runs, with or without a fault, in the other project. */
export function Partners({ site, placed }: { site: SiteData; placed: Placed }): JSX.Element | null {
  const { task, project, seed, fault, repeat, level } = placed.row;
  const partners = site.runs.flatMap(({ name, rows }, run) =>
    rows
      .filter(
        (row) =>
          row.task === task && row.seed === seed && row.repeat === repeat && row.level === level,
      )
      .flatMap((row) => {
        const [sameFault, sameProject] = [row.fault === fault, row.project === project];
        const twin = isInjected(row.fault)
          ? `its twin under ${row.fault}`
          : row.fault
            ? 'its twin without the fault'
            : 'its clean twin';
        const label =
          run !== placed.run
            ? sameFault && sameProject && name
            : sameFault
              ? !sameProject && row.project
              : sameProject && (fault === null || row.fault === null) && twin;
        return label ? { label, run, row } : [];
      }),
  );
  if (partners.length === 0) return null;
  return (
    <nav class="partners" aria-label="Side by side">
      {partners.map(({ label, ...other }) => (
        <a href={pairHash(placed, other)}>
          Side by side with {label} <Badge trial={other.row} />
        </a>
      ))}
    </nav>
  );
}
