import { isTrigger, type StepRun } from '../attempt.ts';
import type { Observation } from '../../../browser/page/observation.ts';
import { TOO_MANY_REQUESTS } from '../../../browser/network/request-failures.ts';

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

export const MAY_BE_STORED =
  'a write left the browser and may have been stored, so it is not repeated';

/** Whether the page has said, since the action, that nothing was stored. */
export function saysNotStored({ acted, browsing }: StepRun, seen: Observation): boolean {
  const earlier = acted ? noticesIn(acted.seen) : [];
  return !browsing.traffic.busy && noticesIn(seen).some((text) => !earlier.includes(text));
}

/** Why the step's action must not be done again, or undefined if it may. */
export function objectionToRepeating(run: StepRun, seen: Observation): string | undefined {
  const { acted, step, browsing } = run;
  if (!acted) return undefined;
  if (step.action === 'back' || step.action === 'closeTab')
    return 'doing it again would go too far';

  const { writes, navigations } = browsing.traffic.since(acted.traffic);
  const turnedAway = browsing.traffic
    .failuresSince(acted.traffic)
    .filter(({ mayWrite, status }) => mayWrite && status === TOO_MANY_REQUESTS);
  if (saysNotStored(run, seen)) return undefined;
  if (writes > turnedAway.length) return MAY_BE_STORED;
  if (navigations > 0 && isTrigger(step))
    return 'the action led to another page, so it is not repeated';
  return undefined;
}
