import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { CAUSES } from '../../src/results/causes.ts';
import { describeKey, trialId } from '../../src/results/trials.ts';
import { dollars, seconds } from '../numbers.ts';
import { hashFor, type Address, type SiteData, type TrialRow } from '../site/data-format.ts';
import { choicesIn, Filter, fitting } from './filter.tsx';
import { useTitle } from './hooks.ts';
import { loadTrial } from './load.ts';
import { addressOf, findTrial, pairHash } from './partners.tsx';
import { Badge, plain, Problem } from './parts.tsx';
import { searchIn, type Hit } from './search.ts';
import { timelineOf } from './timeline.ts';

const ROWS_A_PAGE = 200;
const TYPING_MS = 150;
const SHOWN_EVERY_MS = 200;

interface Found {
  found: { row: TrialRow; hit?: Hit }[];
  searched: number;
  isDone?: boolean;
  error?: unknown;
}

/** Reads trial after trial until it has `most` hits, and shows those so far. */
function useSearch(run: number, rows: readonly TrialRow[], query: string, most: number): Found {
  const [state, setState] = useState<Found>({ found: [], searched: 0 });
  useEffect(() => {
    let isCurrent = true;
    async function search(): Promise<void> {
      const found: Found['found'] = [];
      let [searched, shownAt] = [0, Date.now()];
      for (const row of rows) {
        if (found.length >= most) break;
        const hit = searchIn(timelineOf(await loadTrial(run, row)), query);
        if (!isCurrent) return;
        searched += 1;
        if (hit) found.push({ row, hit });
        if (Date.now() - shownAt < SHOWN_EVERY_MS) continue;
        setState({ found: [...found], searched });
        shownAt = Date.now();
      }
      setState({ found, searched, isDone: true });
    }
    setState((last) => ({ ...last, searched: 0, isDone: false }));
    const timer = setTimeout(() => {
      if (query) search().catch((error: unknown) => setState((last) => ({ ...last, error })));
    }, TYPING_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [rows, query, most]);
  return query
    ? state
    : {
        found: rows.slice(0, most).map((row) => ({ row })),
        searched: Math.min(most, rows.length),
        isDone: true,
      };
}

function Row({
  site,
  run,
  row,
  hit,
}: {
  site: SiteData;
  run: number;
  row: TrialRow;
  hit?: Hit;
}): JSX.Element {
  const others = site.runs.flatMap((_, at) =>
    at === run ? [] : (findTrial(site, String(at), trialId(row)) ?? []),
  );
  const facts = [
    ...row.causes.map((cause) => CAUSES[cause][0]),
    row.outcome !== 'not-run' && seconds(row.durationMs),
    row.costUsd !== undefined && dollars(row.costUsd),
  ];
  const [before, found, after] = hit?.excerpt.map(plain) ?? [];
  return (
    <li>
      <a href={hashFor({ ...addressOf({ run, row }), step: hit?.step?.toString() })}>
        <Badge trial={row} /> {describeKey(row)}
      </a>{' '}
      <span class="facts">{facts.filter(Boolean).join(' · ')}</span>
      {hit && (
        <p class="facts">
          {hit.place}: {before}
          <mark>{found}</mark>
          {after}
        </p>
      )}
      {others.length > 0 && (
        <p class="partners">
          {others.map((other) => (
            <a href={pairHash({ run, row }, other)}>
              Side by side with {site.runs[other.run]?.name} <Badge trial={other.row} />
            </a>
          ))}
        </p>
      )}
    </li>
  );
}

export function ListPage({ site, address }: { site: SiteData; address: Address }): JSX.Element {
  const { task, project, fault, outcome, cause } = address;
  const run = Number(address.run ?? 0);
  const { name = '', rows: all } = site.runs[run] ?? {};
  const query = address.search?.trim() ?? '';
  const [most, setMost] = useState(ROWS_A_PAGE);
  const choices = useMemo(() => choicesIn(all ?? []), [all]);
  const rows = useMemo(
    () => fitting(all ?? [], address),
    [all, task, project, fault, outcome, cause],
  );
  const { found, searched, isDone, error } = useSearch(run, rows, query, most);
  useTitle(`Trials of ${name}`);
  return (
    <>
      <h1 class="trial">Trials of {plain(name)}</h1>
      <Filter site={site} address={address} choices={choices} />
      <p role="status" class="facts">
        {query
          ? `${isDone ? '' : 'Searching: '}${found.length} found in ${searched} of ${rows.length} trials`
          : `${found.length} of ${rows.length} shown`}
      </p>
      {error !== undefined && <Problem error={error} />}
      <ul class="trials" aria-label="Trials">
        {found.map((one) => (
          <Row key={trialId(one.row)} site={site} run={run} {...one} />
        ))}
      </ul>
      {isDone && searched < rows.length && (
        <button type="button" onClick={() => setMost(most * 2)}>
          Show more
        </button>
      )}
    </>
  );
}
