import type { ComponentChildren, JSX } from 'preact';
import type { Usage } from '../../src/results/report.ts';
import { dollars, seconds } from '../numbers.ts';
import type { Proof } from './deciding.ts';
import type { Effect } from './effects.ts';
import { amendAddress, revealStep } from './hooks.ts';
import { Folded, Output, Picture, plain } from './parts.tsx';
import type { Step } from './steps.ts';
import type { Timeline } from './timeline.ts';

/** Further requests that only read a page are folded away. */
const MOST_READS_SHOWN = 4;

export function usageInWords({ inputTokens, outputTokens, costUsd }: Usage = {}): string[] {
  return [
    inputTokens !== undefined && `${inputTokens.toLocaleString('en')} tokens in`,
    outputTokens !== undefined && `${outputTokens.toLocaleString('en')} tokens out`,
    costUsd !== undefined && dollars(costUsd),
  ].filter((part) => part !== false);
}

/** The picture that says most of a step: the one with its target, or else its result. */
export function mainPicture({ mark, after, before }: Step): string | undefined {
  return mark?.screenshot ?? after ?? before;
}

function EffectLine({ effect, proof }: { effect: Effect; proof?: Proof }): JSX.Element {
  const isCited = 'request' in effect && effect.request === proof?.request;
  const style = `effect ${effect.kind}${isCited ? ' cited' : ''}`;
  if (effect.kind === 'request')
    return (
      <li class={style + (effect.isRefused ? ' refused' : '')}>
        <b>Request {effect.request}</b> {plain(effect.text)}
      </li>
    );
  if (effect.kind !== 'write')
    return (
      <li class={style}>
        <b>{effect.kind === 'fault' ? 'Fault fired' : 'Dialog'}</b> {plain(effect.text)}
      </li>
    );
  const { name, key, kind, fields } = effect.write;
  return (
    <li class={style}>
      <b>Accepted write</b> {plain(name)}
      {key !== undefined && ` (${plain(key)})`} [{kind}]
      <ul class="fields">
        {Object.entries(fields).map(([field, value]) => {
          const text = plain(`${field}: ${JSON.stringify(value)}`);
          return (
            <li>
              {isCited && proof.wrongFields.includes(field) ? <mark>{text} (wrong)</mark> : text}
            </li>
          );
        })}
      </ul>
    </li>
  );
}

function Effects({ effects, proof }: { effects: readonly Effect[]; proof?: Proof }): JSX.Element {
  const reads = effects.filter(
    (effect) => effect.kind === 'request' && effect.isRead && effect.request !== proof?.request,
  );
  const folded = new Set(reads.slice(MOST_READS_SHOWN));
  const list = (some: readonly Effect[]): JSX.Element => (
    <ul class="effects">
      {some.map((effect) => (
        <EffectLine effect={effect} proof={proof} />
      ))}
    </ul>
  );
  return (
    <>
      {effects.length > 0 && list(effects.filter((effect) => !folded.has(effect)))}
      {folded.size > 0 && (
        <Folded summary={`${folded.size} more requests`}>{list([...folded])}</Folded>
      )}
    </>
  );
}

/** A link to a step of this page. It adds nothing to the history, so Back leaves the trial. */
export function StepLink({
  step,
  href,
  ...rest
}: {
  step: number;
  href: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const go = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    amendAddress({ step: String(step) });
    revealStep(step);
  };
  return <a href={href} onClick={go} {...rest} />;
}

interface CardProps {
  timeline: Timeline;
  number: number;
  /** Its place on the page, and the address of that. */
  place: { step: number; href: string };
}

export function StepCard({ timeline, number, place }: CardProps): JSX.Element {
  const { steps, deciding, proof } = timeline;
  const step = steps[number] as Step;
  const { title, at, thought, problem, recoveries, effects, saw, usage } = step;
  const [began, next] = [steps[0]?.at, steps[number + 1]?.at];
  const facts = [
    at !== undefined && began !== undefined && `at ${seconds(Math.max(0, at - began))}`,
    at !== undefined && next !== undefined && `took ${seconds(Math.max(0, next - at))}`,
    ...usageInWords(usage),
  ];
  return (
    <div class={number === deciding ? 'card deciding' : 'card'}>
      <div class="words">
        <h3>
          <StepLink {...place}>
            <span class="number">{number}</span> {plain(title)}
          </StepLink>
        </h3>
        <p class="facts">
          {number === deciding && <strong class="flag">Deciding moment</strong>}{' '}
          {facts.filter(Boolean).join(' · ')}
        </p>
        {thought && <blockquote>{plain(thought)}</blockquote>}
        {recoveries.map((text) => (
          <p class="recovery">{plain(text)}</p>
        ))}
        {problem && <p class="problem">{plain(problem)}</p>}
        <Effects effects={effects} proof={proof} />
        {saw && (
          <Folded summary="What the agent saw">
            <Output text={saw} label={`The snapshot before step ${number}`} />
          </Folded>
        )}
      </div>
      <div class="thumbnail" onClick={() => amendAddress({ step: String(place.step) })}>
        <Picture
          data={timeline}
          name={mainPicture(step)}
          mark={step.mark}
          label={`Screenshot of step ${number}`}
        />
      </div>
    </div>
  );
}
