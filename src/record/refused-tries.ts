import type { Seen } from '../../fixtures-server/backends/proxy/write-log.ts';
import type { Act } from './watch-user.ts';

/** The acts as if the user had got each form right at once: without a refused click, and the entries that were then corrected. */
export function withoutRefusedTries(acts: readonly Act[], seen: readonly Seen[]): Act[] {
  const dropped = new Set<Act>();
  for (const { candidate } of seen.filter(({ acceptance }) => acceptance === 'refused')) {
    const isTaken = ({ acceptance, candidate: { request } }: Seen): boolean =>
      acceptance === 'accepted' && request.path === candidate.request.path;
    const times = seen.filter(isTaken).map((one) => one.candidate.at);
    const [since = 0, until] = [
      times.findLast((at) => at < candidate.at),
      times.find((at) => at > candidate.at),
    ];
    const cause = acts.findLast(({ at }) => at <= candidate.at);
    if (!until || !cause || !['click', 'press'].includes(cause.action)) continue;
    dropped.add(cause);
    const corrections = acts
      .filter(({ at, target }) => target && at > candidate.at && at <= until)
      .map(describe);
    for (const act of acts)
      if (
        act.at > since &&
        act.at < cause.at &&
        act.action !== 'click' &&
        corrections.includes(describe(act))
      )
        dropped.add(act);
  }
  return acts.filter((act) => !dropped.has(act));
}

function describe({ action, target }: Act): string {
  return JSON.stringify([action, target]);
}
