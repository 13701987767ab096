import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeKey } from '../../src/results/trials.ts';
import { hashFor, type Address } from '../site/data-format.ts';
import { align } from './align.ts';
import { useStep, useTitle } from './hooks.ts';
import { Badge, plain } from './parts.tsx';
import { StepCard, StepLink } from './step-card.tsx';
import type { Timeline } from './timeline.ts';
import { Account, verdictInWords } from './verdict.tsx';

export interface Side {
  timeline: Timeline;
  /** What tells it from the other. */
  name: string;
  href: string;
}

/** Two trials, lined up step by step. */
export function PairPage({
  sides,
  address,
}: {
  sides: [Side, Side];
  address: Address;
}): JSX.Element {
  const [{ timeline: one }, { timeline: other }] = sides;
  const rows = useMemo(() => align(one.steps, other.steps), [one, other]);
  const parting = rows.findIndex(({ differs }) => differs);
  const current = useStep(address.step, parting, rows.length);
  useTitle(`Side by side: ${one.trial.task}`);
  const placeOf = (step: number): { step: number; href: string } => ({
    step,
    href: hashFor({ ...address, step: String(step) }),
  });
  const cells = useMemo(
    () =>
      rows.map((row, at) =>
        sides.map(({ timeline, name }, side) => {
          const number = row.sides[side];
          return (
            <div data-side={name}>
              {number === undefined ? (
                <p class="empty">No such step here.</p>
              ) : (
                <StepCard timeline={timeline} number={number} place={placeOf(at)} />
              )}
            </div>
          );
        }),
      ),
    [rows],
  );
  return (
    <>
      <h1 class="trial">Side by side: {one.trial.task}</h1>
      <p class="verdict">
        {one.trial.goal !== other.trial.goal && 'Their goals differ. '}
        {parting < 0 ? (
          'They take the same steps, and send the same.'
        ) : (
          <StepLink class="jump" {...placeOf(parting)}>
            They first part at step {parting}
          </StepLink>
        )}
      </p>
      <div class="sides">
        {sides.map(({ timeline: { trial, notes }, name, href }) => (
          <div>
            <h2 class="side">
              <Badge trial={trial} /> {name}
            </h2>
            <p>
              <a href={href}>{describeKey(trial)}</a>
            </p>
            <p>{plain(verdictInWords(trial))}</p>
            <Account trial={trial} />
            {notes.map((note) => (
              <p class="scope">{note}</p>
            ))}
          </div>
        ))}
      </div>
      <h2>
        Timelines <small>arrow keys move through them</small>
      </h2>
      <ol class="timeline pair" aria-label="Timelines">
        {rows.map(({ differs }, at) => (
          <li
            id={`step-${at}`}
            class={differs ? 'differs' : undefined}
            aria-current={at === current ? 'step' : undefined}
          >
            {differs && (
              <p class="parting">
                {at === parting ? <strong class="flag">First difference</strong> : 'These differ'}
              </p>
            )}
            <div class="sides">{cells[at]}</div>
          </li>
        ))}
      </ol>
    </>
  );
}
