import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { hashFor, type Address } from '../site/data-format.ts';

function currentAddress(): Address {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** All that the viewer shows follows from its address, so Back and a copied link both work. */
export function useAddress(): Address {
  const [address, setAddress] = useState(currentAddress);
  useLayoutEffect(() => addEventListener('hashchange', () => setAddress(currentAddress())), []);
  return address;
}

/** Changes a part of the address, and adds nothing to the history. */
export function amendAddress(change: Address): void {
  location.replace(hashFor({ ...currentAddress(), ...change }));
}

/** What `load` gives. While it loads again, the last value stays. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; error?: unknown } {
  const [state, setState] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setState({ value }),
      (error: unknown) => isCurrent && setState(({ value }) => ({ value, error })),
    );
    return () => (isCurrent = false);
  }, inputs);
  return state;
}

export function useTitle(title: string): void {
  useEffect(() => void (document.title = title), [title]);
}

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The step that the address names, or else `usual`. Arrow keys move it, and the page follows. */
export function useStep(asked: string | undefined, usual: number, count: number): number {
  const within = (step: number): number => Math.max(0, Math.min(count - 1, step));
  const stepOf = (named?: string): number =>
    within(/^\d+$/.test(named ?? '') ? Number(named) : usual);
  const step = stepOf(asked);
  useLayoutEffect(() => {
    const move = (event: KeyboardEvent): void => {
      const by = MOVES[event.key];
      const isTaken = (event.target as Element).closest('input, select, pre');
      if (!by || isTaken || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)
        return;
      event.preventDefault();
      // From the address, since keys may come faster than the page is drawn.
      amendAddress({ step: String(within(stepOf(currentAddress().step) + by)) });
    };
    addEventListener('keydown', move);
    return () => removeEventListener('keydown', move);
  }, [usual, count]);
  useLayoutEffect(() => {
    if (asked !== undefined) revealStep(step);
  }, [asked]);
  return step;
}

export function revealStep(step: number): void {
  const item = document.getElementById(`step-${step}`);
  item?.querySelector('a')?.focus({ preventScroll: true });
  item?.scrollIntoView({ block: item.offsetHeight > innerHeight * 0.8 ? 'start' : 'center' });
}
