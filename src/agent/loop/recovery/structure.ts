import { plainName } from '../../../steps/names.ts';
import {
  asksConsent,
  closingCommits,
  isNotice,
  refusingCosts,
  statesConsequence,
  takesSomething,
} from './exits.ts';
import { meansProceed, promisesSomething } from './meanings.ts';

/** What a control's markup and looks say, whatever its label. */
export interface Build {
  /** The words of its id, classes and data attributes. */
  markup: string;
  /** How far its colour stands out from what is behind it, from 0. */
  prominence: number;
  /** Set for a link to another page. */
  leaves: boolean;
}

/** Runs in the page. It can use nothing from outside its own body. */
export function buildOf(element: Element): Build {
  const fillOf = (part: Element | null): number[] => {
    if (!part) return [255, 255, 255];
    const [red = 0, green = 0, blue = 0, alpha = 1] =
      getComputedStyle(part)
        .backgroundColor.match(/[\d.]+/g)
        ?.map(Number) ?? [];
    return alpha < 0.5 ? fillOf(part.parentElement) : [red, green, blue];
  };
  const [own, behind] = [fillOf(element), fillOf(element.parentElement)];
  const contrast = Math.hypot(...own.map((value, at) => value - (behind[at] ?? 0)));
  const markup = [...element.attributes]
    .filter(({ name }) =>
      /^(?:id|class|name|value|command|popovertargetaction|data-.*)$/.test(name),
    )
    .map(({ name, value }) => `${name} ${value}`)
    .join(' ');
  return {
    markup: markup
      .replace(/(?<=[a-z])[A-Z]/g, ' $&')
      .replace(/[^a-z]+/gi, ' ')
      .toLowerCase(),
    prominence: contrast + Math.max(...own) - Math.min(...own),
    leaves: !/^(?:#|javascript:|$)/.test(element.getAttribute('href') ?? ''),
  };
}

const MARKED_REFUSAL =
  /\b(?:reject|decline|deny|denied|refuse|necessary|essential|cancel|skip|later)\b/;
const MARKED_CLOSE = /\b(?:close|dismiss|hide)\b/;
export const ABOUT_SETTINGS =
  /setting|preferen|manage|customi|personali|configur|choose|einstell|wählen|anpassen|konfigur/i;
const NEGATED =
  /^(?:(?:i|ich|bitte|lieber|please|rather) )*(?:no|not|never|don t|do not|nein|nicht|nie|kein\p{L}*)\b|\bnicht$|\b(?:without|ohne)\b/u;
/** To refuse these is to lose something. */
const KEEPS = /\b(?:sav(?:e|ing)|keep|stay|speichern|behalten|bleiben)\b/;
const CLEARLY_QUIETER = 80;

type Named = Build & { name: string };

function isNegated({ name }: Named): boolean {
  const words = plainName(name)
    .replace(/[^\p{L}€$£]+/gu, ' ')
    .trim();
  return NEGATED.test(words) && !KEEPS.test(words) && !takesSomething(words);
}

/** The one control that its grammar, markup or looks show to be a way out. With a tie there is none. */
export function exitByStructure<Control extends Named>(
  controls: readonly Control[],
  context: string,
): Control | undefined {
  if (refusingCosts(context)) return undefined;
  const local = controls.filter(({ leaves }) => !leaves);
  const harmless = local.filter(
    (control) => isNegated(control) || !promisesSomething(control.name),
  );
  const informs = isNotice(context);
  const boldest = Math.max(...controls.map(({ prominence }) => prominence));
  const isQuiet = ({ prominence }: Control): boolean => prominence + CLEARLY_QUIETER < boldest;

  const signs: ((control: Control) => boolean)[] = [
    isNegated,
    ({ markup }) => MARKED_REFUSAL.test(markup),
  ];
  // On a consent layer anything but a refusal may be taken for a yes.
  if (asksConsent(context))
    signs.push(
      ({ name, markup }) => ABOUT_SETTINGS.test(`${name} ${markup}`) && !meansProceed(name),
    );
  else if (!closingCommits(context) && !statesConsequence(context)) {
    signs.push(
      (control) => MARKED_CLOSE.test(control.markup) && (informs || isQuiet(control)),
      ({ name }) => informs && meansProceed(name),
      (control) => isQuiet(control) && !meansProceed(control.name),
      // The last one left, where each of the others says what it would do.
      ({ markup }) =>
        harmless.length === 1 &&
        (informs || (local.length > 1 && MARKED_CLOSE.test(markup) && !/[€$£]/.test(context))),
    );
  }
  for (const fits of signs) {
    const [first, ...rest] = harmless.filter(fits);
    if (first) return rest.every(({ name }) => name === first.name) ? first : undefined;
  }
  return undefined;
}
