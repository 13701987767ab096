import { render, type JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { hashFor, type Address, type SiteData } from '../site/data-format.ts';
import { useAddress, useLoaded } from './hooks.ts';
import { ListPage } from './list-page.tsx';
import { loadSite, loadTrial } from './load.ts';
import { PairPage, type Side } from './pair-page.tsx';
import { addressOf, findTrial, Partners, type Placed } from './partners.tsx';
import { plain, Problem } from './parts.tsx';
import { timelineOf } from './timeline.ts';
import { TrialPage } from './trial-page.tsx';

const FOLLOW_MS = 1000;

/** What tells one side of a pair from the other. */
function nameOf({ runs }: SiteData, { run, row }: Placed, other: Placed): string {
  if (run !== other.run) return plain(runs[run]?.name);
  if (row.fault === other.row.fault) return row.project;
  return row.fault === null ? 'clean' : `fault ${row.fault}`;
}

/** The trial that the address names, or the two. */
function Trials({ site, address }: { site: SiteData; address: Address }): JSX.Element {
  const [failure] = useErrorBoundary() as [unknown, unknown];
  const { run, trial, beside, besideRun } = address;
  const placed = useMemo(
    () => [findTrial(site, run, trial), ...(beside ? [findTrial(site, besideRun, beside)] : [])],
    [site],
  );
  const { value: timelines = [], error = failure } = useLoaded(
    () =>
      Promise.all(
        placed.map(async (one) => {
          if (!one) throw new Error('This site has no such trial.');
          return timelineOf(await loadTrial(one.run, one.row));
        }),
      ),
    // A trial that has its result no longer changes.
    [placed.some((one) => !one || ['not-run', 'error'].includes(one.row.outcome)) && site],
  );
  const [one, other] = placed;
  const partners = useMemo(() => one && <Partners site={site} placed={one} />, [placed]);
  if (error !== undefined)
    return (
      <>
        <h1 class="trial">This trial cannot be shown</h1>
        <Problem error={error} />
      </>
    );
  if (!one || !timelines[0] || !partners) return <p role="status">Loading…</p>;
  if (!other) return <TrialPage timeline={timelines[0]} address={address} partners={partners} />;
  const sides = [one, other].map((own, at) => ({
    timeline: timelines[at],
    name: nameOf(site, own, at === 0 ? other : one),
    href: hashFor(addressOf(own)),
  }));
  return <PairPage sides={sides as [Side, Side]} address={address} />;
}

/** Under `pruefstand view`: a text that changes whenever the run does. */
function useStamp(isLive: boolean): string {
  const [stamp, setStamp] = useState('');
  useEffect(() => {
    const look = (): void =>
      void fetch('stamp')
        .then((reply) => reply.text())
        .then(setStamp, () => undefined);
    if (isLive) setInterval(look, FOLLOW_MS);
  }, [isLive]);
  return stamp;
}

function Viewer(): JSX.Element {
  const address = useAddress();
  const [isLive, setLive] = useState(false);
  const stamp = useStamp(isLive);
  const { value: site, error } = useLoaded(loadSite, [stamp]);
  useEffect(() => setLive(site?.isLive ?? false), [site]);
  const { run, trial, beside, besideRun } = address;
  const page = trial && hashFor({ run, trial, beside, besideRun });
  useLayoutEffect(() => void (page && scrollTo(0, 0)), [page]);
  return (
    <>
      <nav aria-label="Site">
        <a href="index.html">Results</a>
        {trial && <a href={hashFor({ run })}>All trials</a>}
        {stamp && <span class="facts">{stamp}</span>}
      </nav>
      {error !== undefined && <Problem error={error} />}
      {site &&
        (page ? (
          <Trials key={page} site={site} address={address} />
        ) : (
          <ListPage site={site} address={address} />
        ))}
    </>
  );
}

const main = document.querySelector('main') as HTMLElement;
main.replaceChildren();
render(<Viewer />, main);
