import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeKey, trialId } from '../../src/results/trials.ts';
import { seconds } from '../numbers.ts';
import { hashFor, type Address } from '../site/data-format.ts';
import { useStep, useTitle } from './hooks.ts';
import { Badge, Output, plain } from './parts.tsx';
import { Stage } from './stage.tsx';
import { StepCard, StepLink, usageInWords } from './step-card.tsx';
import type { Timeline } from './timeline.ts';
import { Account, verdictInWords } from './verdict.tsx';

const STREAMS = { 'stdout.txt': 'Standard output', 'stderr.txt': 'Standard error' };

function Details({ timeline: { trial, texts, files } }: { timeline: Timeline }): JSX.Element {
  const folder = `trials/${trialId(trial)}`;
  const streams = Object.entries(STREAMS).filter(([name]) => texts[name]);
  return (
    <>
      {streams.length > 0 && <h2>The agent's output</h2>}
      {streams.map(([name, label]) => (
        <>
          <h3>{label}</h3>
          <Output text={texts[name] ?? ''} label={label} />
        </>
      ))}
      <h2>Its files, in the run's folder</h2>
      <pre>{folder}</pre>
      {files.includes('trace.zip') && (
        <>
          <h3>Its trace</h3>
          <pre>npx playwright show-trace {folder}/trace.zip</pre>
        </>
      )}
    </>
  );
}

interface Props {
  timeline: Timeline;
  address: Address;
  partners: JSX.Element;
}

export function TrialPage({ timeline, address, partners }: Props): JSX.Element {
  const { trial, steps, deciding, notes, pictures } = timeline;
  const current = useStep(address.step, deciding ?? 0, steps.length);
  useTitle(`${trial.outcome}: ${describeKey(trial)}`);
  const placeOf = (step: number): { step: number; href: string } => ({
    step,
    href: hashFor({ ...address, step: String(step) }),
  });
  // Drawn once, so that a move between two of many steps changes only those two.
  const cards = useMemo(
    () => steps.map((_, at) => <StepCard timeline={timeline} number={at} place={placeOf(at)} />),
    [timeline],
  );
  const facts = [
    seconds(trial.durationMs),
    trial.steps !== undefined && `actions: ${trial.steps}`,
    ...usageInWords(trial.usage),
  ];
  return (
    <>
      <h1 class="trial">
        <Badge trial={trial} /> {describeKey(trial)}
      </h1>
      <p class="verdict">
        {plain(verdictInWords(trial))}{' '}
        {deciding !== undefined && (
          <StepLink class="jump" {...placeOf(deciding)}>
            Go to the deciding moment: step {deciding}
          </StepLink>
        )}
      </p>
      <Account trial={trial} />
      {trial.reproduce && (
        <>
          <h2>Reproduce</h2>
          <pre>{plain(trial.reproduce)}</pre>
        </>
      )}
      {partners}
      <h2>
        Timeline <small>{facts.filter(Boolean).join(' · ')} · arrow keys move through it</small>
      </h2>
      {notes.map((note) => (
        <p class="scope">{note}</p>
      ))}
      <div class={pictures.length > 0 ? 'player' : undefined}>
        <ol class="timeline" aria-label="Timeline">
          {cards.map((card, at) => (
            <li id={`step-${at}`} aria-current={at === current ? 'step' : undefined}>
              {card}
            </li>
          ))}
        </ol>
        {pictures.length > 0 && <Stage timeline={timeline} number={current} />}
      </div>
      <Details timeline={timeline} />
    </>
  );
}
