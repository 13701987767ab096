const CONFIRMS_SELECTION = /select(?:ed|ion)|choices?\b|\bsave\b|ausw[aä]hl|ausgewählt|speichern/i;
const ALL = /\b(?:all|alle[ns]?)\b/i;

/** Whether a control of this name stores a consent layer's switches as they stand. */
export function confirmsSelection(name: string): boolean {
  return CONFIRMS_SELECTION.test(name) && !ALL.test(name);
}

/**
 * Runs in the page: turns off every optional switch in the layer around this control, those in
 * folded sections too. Says whether all are off. It can use nothing from outside its own body.
 */
export async function switchOffAround(control: Element): Promise<boolean> {
  let layer: Element = control;
  for (let at: Element | null = control; at; at = at.parentElement)
    if (at.matches('dialog, [role=dialog]') || getComputedStyle(at).position === 'fixed')
      layer = at;
  const switches = (): HTMLInputElement[] => [
    ...layer.querySelectorAll<HTMLInputElement>(
      '[type=checkbox], [role=switch], [role=checkbox], [aria-pressed]',
    ),
  ];
  const labelOf = (one: HTMLInputElement): string =>
    `${one.ariaLabel} ${one.labels?.[0]?.textContent}`;
  // Where a switch says "do not" or "object", off is the wrong way round.
  const isInverted = /do not|don.t|opt.out|object|widerspr|nicht verkauf/i;
  if (switches().length === 0 || switches().some((one) => isInverted.test(labelOf(one))))
    return false;

  const nextOn = (): HTMLInputElement | undefined =>
    switches().find(
      (one) =>
        one.matches(':checked, [aria-checked=true]') &&
        !one.matches(':disabled, [aria-disabled=true]'),
    );
  for (let left = switches().length; left > 0 && nextOn(); left -= 1) {
    nextOn()?.click();
    // A framework draws the switches anew before the next frame.
    await new Promise(requestAnimationFrame);
  }
  // Some layers have a pair of buttons for each service in place of a switch.
  const allows = (one: Element): boolean =>
    one.ariaPressed === 'true' && !/deny|reject|declin|ablehn|verbiet/i.test(one.textContent);
  return nextOn() === undefined && !switches().some(allows);
}
