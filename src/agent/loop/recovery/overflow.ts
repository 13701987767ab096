import type { StepRun } from '../attempt.ts';
import { only, scopeOf } from '../../../browser/page/ground.ts';
import { plainName } from '../../../steps/names.ts';
import type { Observation } from '../../../browser/page/observation.ts';
import { holdNode } from '../../../browser/page/held-element.ts';
import { reach } from '../../../browser/page/reach.ts';
import type { Target } from '../../../steps/step.ts';

const OVERFLOW =
  /^(?:(?:show |open )?(?:more(?: actions| options)?|actions|menu)|(?:weitere |mehr )?(?:aktionen|optionen)|mehr(?: anzeigen)?|menü(?: öffnen)?|[⋯⋮…☰]|\.\.\.)$/u;

/** Opens the one closed "More" menu, into which a narrow layout may have moved the target. */
export async function openOverflowMenu(
  target: Target,
  { browsing }: StepRun,
  seen: Observation,
): Promise<boolean> {
  const toggle = only(
    scopeOf(target, seen.root).filter(
      ({ role, name, facts }) =>
        role === 'button' && !facts.expanded && OVERFLOW.test(plainName(name)),
    ),
  );
  const held = toggle && (await holdNode(browsing.page, toggle));
  // Only a button that declares a menu is known to do nothing but show it.
  const discloses = await held?.evaluate((element) =>
    element.matches('[aria-expanded=false], [aria-haspopup]'),
  );
  const found = held && discloses ? await reach(held) : undefined;
  if (found?.state !== 'clear') return false;
  await browsing.page.mouse.click(found.point.x, found.point.y);
  return true;
}
