import { isTrigger, type StepRun } from '../attempt.ts';
import type { Observation } from '../observation.ts';

// "Something went wrong" and "try again" are left out: neither says what became of the write.
const NOT_STORED = new RegExp(
  [
    "(?:(?:was|were|has|have|could|can) ?(?:not|n['’]t) (?:been |be )?|^not |nothing (?:was|has been) |no changes (?:were|have been) )(?:saved|stored|sent|submitted|placed|booked|recorded)",
    "(?:could ?(?:not|n['’]t)|did ?(?:not|n['’]t)|unable to|failed to) (?:save|store)",
    '(?:nicht|nichts) (?:gespeichert|gesendet|abgeschickt|übermittelt|übernommen|gebucht|ausgeführt)',
  ].join('|'),
  'i',
);
const IN_DOUBT =
  /\b(?:may|might|possibly|perhaps|if|whether|möglicherweise|eventuell|vielleicht|falls|ob|wenn)\b/i;
const ASIDE = /\b(?:e-?mail|confirmation|receipt|bestätigung\p{L}*|beleg)\b/iu;

function noticesIn({ root }: Observation): string[] {
  return root
    .descendants()
    .filter(({ children }) => children.length === 0)
    .map(({ text }) => text)
    .filter((text) => NOT_STORED.test(text) && !IN_DOUBT.test(text) && !ASIDE.test(text));
}

/** Why the step's action must not be done again, or undefined if it may. */
export function objectionToRepeating(run: StepRun, seen: Observation): string | undefined {
  const { acted, step, browsing } = run;
  if (!acted) return undefined;
  if (step.action === 'back' || step.action === 'closeTab')
    return 'doing it again would go too far';

  const { writes, navigations } = browsing.traffic.since(acted.traffic);
  const earlier = noticesIn(acted.seen);
  const refused = !browsing.traffic.busy && noticesIn(seen).some((text) => !earlier.includes(text));
  if (refused) return undefined;
  if (writes > 0) return 'a write left the browser and may have been stored, so it is not repeated';
  if (navigations > 0 && isTrigger(step))
    return 'the action led to another page, so it is not repeated';
  return undefined;
}
