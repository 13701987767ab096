import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Picture, plain } from './parts.tsx';
import { mainPicture } from './step-card.tsx';
import type { Step } from './steps.ts';
import type { Timeline } from './timeline.ts';

/** The chosen step's screenshots, large. It stays in view beside the timeline. */
export function Stage({ timeline, number }: { timeline: Timeline; number: number }): JSX.Element {
  const step = timeline.steps[number] as Step;
  const { mark, before, after, url } = step;
  const [chosen, choose] = useState<{ number: number; name: string }>();
  const name = chosen?.number === number ? chosen.name : mainPicture(step);
  const marked = mark?.screenshot === after ? undefined : mark?.screenshot;
  const moments = Object.entries({ Before: marked ?? before, After: after });
  return (
    <section class="stage" aria-label="Screenshot">
      <div class="bar">
        <b>Step {number}</b>
        {moments.map(([label, own = '']) => (
          <button
            type="button"
            disabled={!own}
            aria-pressed={own === name}
            onClick={() => choose({ number, name: own })}
          >
            {label}
          </button>
        ))}
        <span class="url">{plain(url)}</span>
      </div>
      {timeline.pictures.includes(name ?? '') ? (
        <a href={timeline.picturePrefix + name} target="_blank" rel="noreferrer">
          <Picture data={timeline} name={name} mark={mark} label={`Step ${number}, large`} />
        </a>
      ) : (
        <p class="empty">
          No screenshot of this step was kept. A built-in agent gets them with --screenshots.
        </p>
      )}
    </section>
  );
}
