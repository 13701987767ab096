export interface Stillness {
  /** Whether one of the browser's own pickers is open. */
  picker: boolean;
  /** Whether nothing has changed since the wait began. */
  atOnce: boolean;
}

/** Resolves once the document is still. */
export type UntilStill = () => Promise<Stillness>;

/**
 * Runs in each document before its scripts, and can use nothing from around it. It counts the short
 * timers, such as a debounce, since nothing outside the page can tell that one is due.
 */
export function watchActivity(): UntilStill {
  const KEY = Symbol.for('still');
  const installed = (window as unknown as Record<symbol, UntilStill | undefined>)[KEY];
  if (installed) return installed;

  const LONGEST_TIMER_MS = 700;
  const LONGEST_WAIT_MS = 1500;
  const LONGEST_STIR_MS = 300;
  const [later, clear, nextPaint] = [setTimeout, clearTimeout, requestAnimationFrame];
  const timers = new Map<number, unknown>();
  // What is still going when a wait ends, such as a poll, belongs to no action.
  const endless = new Set<unknown>();
  let hasStirred = false;
  const stir = (): boolean => (hasStirred = true);

  window.setTimeout = new Proxy(later, {
    apply(own, self, [handler, delay = 0, ...rest]: [unknown, unknown]) {
      if (typeof handler !== 'function' || Number(delay) > LONGEST_TIMER_MS)
        return Reflect.apply(own, self, [handler, delay, ...rest]) as number;
      const run = (): unknown => {
        // What a timer does may show only in the frame after it, as a new observer's first call.
        if (!endless.has(timers.get(id))) stir();
        timers.delete(id);
        return Reflect.apply(handler, window, rest);
      };
      const id = Reflect.apply(own, self, [run, delay]) as number;
      timers.set(id, `${String(delay)} ${String(handler).slice(0, 200)}`);
      return id;
    },
  });
  for (const name of ['clearTimeout', 'clearInterval'] as const) {
    window[name] = new Proxy(clear, {
      apply(own, self, [id]: [number]) {
        timers.delete(id);
        Reflect.apply(own, self, [id]);
      },
    });
  }

  const nextFrame = (): Promise<unknown> =>
    new Promise((passed) => {
      // Observers are told after the paint, behind the first task that a frame's callback can queue.
      nextPaint(() => later(() => later(passed)));
      // A frame that is out of sight is not painted.
      later(passed, window === top && !document.hidden ? 1000 : 50);
    });
  const isMoving = ({ playState, effect }: Animation): boolean =>
    playState === 'running' && Number(effect?.getComputedTiming().endTime) <= LONGEST_TIMER_MS;

  const untilStill: UntilStill = async () => {
    const began = performance.now();
    let lastDue = began;
    const observer = new MutationObserver(stir);
    observer.observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    addEventListener('scroll', stir, true);
    let frames = 0;
    const wasBusy = document.readyState !== 'complete' || document.getAnimations().some(isMoving);
    for (let isBusy = true; isBusy; frames += 1) {
      hasStirred = false;
      await nextFrame();
      const waited = performance.now() - began;
      const due = [...timers.values()].filter((timer) => !endless.has(timer));
      isBusy =
        due.length > 0 ||
        document.readyState !== 'complete' ||
        document.getAnimations().some(isMoving) ||
        (hasStirred && performance.now() - lastDue < LONGEST_STIR_MS);
      if (due.length > 0) lastDue = performance.now();
      if (waited < LONGEST_WAIT_MS) continue;
      for (const timer of due) endless.add(timer);
      break;
    }
    observer.disconnect();
    removeEventListener('scroll', stir, true);

    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    const picker = focused?.matches(':is(select, input):is(:open)') ?? false;
    return { picker, atOnce: frames === 1 && !wasBusy && !hasStirred };
  };
  Object.defineProperty(window, KEY, { value: untilStill });
  return untilStill;
}
