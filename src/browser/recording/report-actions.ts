import type { TrajectoryEvent } from '../../results/format.ts';

export type Action = NonNullable<TrajectoryEvent['action']>;

/** Runs in a world of its own in each frame, where neither the page nor the agent sees it. */
export function reportActions(binding: string): void {
  const report = (window as unknown as Record<string, (text: string) => void>)[binding];
  const describe = (element: HTMLInputElement): string => {
    const words = element.ariaLabel ?? element.labels?.[0]?.innerText ?? element.innerText;
    return `${element.localName} ${JSON.stringify((words || element.name || '').trim().match(/^.{0,60}/su)?.[0])}`;
  };
  const on = (
    type: string,
    tell: (event: Event, path: HTMLInputElement[]) => Action | false,
  ): void => {
    const listener = (event: Event): void => {
      const action = tell(
        event,
        event.composedPath().filter((part) => part instanceof Element) as HTMLInputElement[],
      );
      if (action) report?.(JSON.stringify(action));
    };
    addEventListener(type, listener, true);
  };
  on('click', (_event, path) => {
    const element =
      path.find((part) => part.matches('a, button, input, select, summary, [role]')) ?? path[0];
    return element !== undefined && { type: 'click', target: describe(element) };
  });
  on('input', (_event, [field]) => {
    if (!field || field.matches('[type=checkbox], [type=radio]')) return false;
    const value = field.type === 'password' ? '•••' : (field.value ?? field.innerText);
    return {
      type: field.matches('select') ? 'select' : 'fill',
      target: describe(field),
      value: value.match(/^.{0,2000}/su)?.[0],
    };
  });
  on('keydown', (event) => {
    const { key } = event as KeyboardEvent;
    return ['Enter', 'Escape'].includes(key) && { type: 'press', value: key };
  });
}
