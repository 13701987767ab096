import Anser from 'anser';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Mark } from '../../src/results/format.ts';
import { withoutControls } from '../../src/util/plain-text.ts';
import { badgeOf } from '../labels.ts';
import type { TrialData } from '../site/data-format.ts';

/** A terminal writes over a line that ends in a carriage return. */
function asShown(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .split('\n')
    .map((line) => line.split('\r').findLast(Boolean) ?? '')
    .join('\n');
}

/** An agent's or a page's words, without a terminal's codes. */
export function plain(text = ''): string {
  return withoutControls(text.includes('\u001b') ? Anser.ansiToText(text) : text);
}

/** An agent's output in its colours. Each is mixed with the text's own, so that it can be read on either ground. */
export function Output({ text, label }: { text: string; label: string }): JSX.Element {
  const parts = Anser.ansiToJson(asShown(text), { remove_empty: true }).map(
    ({ content, fg, decorations }) => (
      <span
        class={decorations.join(' ')}
        style={fg ? { color: `color-mix(in srgb, rgb(${fg}) 50%, var(--text))` } : undefined}
      >
        {withoutControls(content)}
      </span>
    ),
  );
  return (
    <pre class="output" tabindex={0} role="group" aria-label={label}>
      {parts}
    </pre>
  );
}

export function Badge({ trial }: { trial: Parameters<typeof badgeOf>[0] }): JSX.Element {
  const { style, text } = badgeOf(trial);
  return <span class={`outcome ${style}`}>{text}</span>;
}

/** Its content is drawn once it is opened. */
export function Folded({
  summary,
  children,
}: {
  summary: string;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}

interface PictureProps {
  data: TrialData;
  name?: string;
  label: string;
  mark?: Mark;
}

/** Only a file that lay in the trial's folder is shown, whatever its trajectory names. */
export function Picture({ data, name = '', label, mark }: PictureProps): JSX.Element | null {
  if (!data.pictures.includes(name)) return null;
  const share = (value = 0): string => `${value * 100}%`;
  return (
    <div class="picture">
      <img src={data.picturePrefix + name} alt={label} loading="lazy" />
      {mark?.screenshot === name && (
        <span
          class="target"
          role="img"
          aria-label="The action's target"
          style={{
            left: share(mark.x),
            top: share(mark.y),
            width: share(mark.width),
            height: share(mark.height),
          }}
        />
      )}
    </div>
  );
}

export function Problem({ error }: { error: unknown }): JSX.Element {
  return (
    <p role="alert" class="problem">
      {error instanceof Error ? error.message : String(error)}
    </p>
  );
}
