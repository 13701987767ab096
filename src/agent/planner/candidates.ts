import { FIELD_ROLES, type Observation, type PageNode } from '../../browser/page/observation.ts';
import { wordsOf } from '../loop/recovery/meanings.ts';
import type { Candidate, RiskFlag } from './planner.ts';

const TOGGLES = new Set(['checkbox', 'radio', 'switch', 'menuitemcheckbox', 'menuitemradio']);
const CLICKED = new Set(['button', 'link', 'tab', 'menuitem', 'option', 'treeitem']);
const ABOUT_FILES = /\b(?:file|upload|attach\w*|browse|datei|hochladen|anhang|durchsuchen)\b/i;

const RISKY_MEANINGS: [RiskFlag, string[]][] = [
  ['destructive', ['#destroy', '#archive', '#cancel']],
  ['payment', ['#pay', '#subscribe', '#bank']],
  ['consent', ['#accept']],
  ['credentials', ['#password', '#secret', '#signIn']],
];

function actionFor(
  node: PageNode,
  fileFields: ReadonlySet<PageNode>,
): Candidate['action'] | undefined {
  if (fileFields.has(node)) return 'upload';
  if (TOGGLES.has(node.role)) return 'check';
  const isList =
    node.role === 'combobox' && node.descendants().some(({ role }) => role === 'option');
  if (FIELD_ROLES.has(node.role)) return isList ? 'select' : 'fill';
  return CLICKED.has(node.role) || node.facts.cursor === 'pointer' ? 'click' : undefined;
}

/** Buttons that may be file fields, which the snapshot does not tell apart. */
export function mayBeFileField({ role, name }: PageNode): boolean {
  return role === 'button' && ABOUT_FILES.test(name);
}

function leavesOrigin({ facts }: PageNode, here: string): boolean {
  if (facts.url === undefined || !URL.canParse(facts.url, here)) return false;
  const { origin, protocol } = new URL(facts.url, here);
  return protocol !== 'javascript:' && origin !== new URL(here).origin;
}

/** Every enabled control as an action, the most relevant first and otherwise in the page's order. */
export function rankCandidates(
  seen: Observation,
  goal: string,
  fileFields: ReadonlySet<PageNode>,
): Candidate[] {
  const goalWords = wordsOf(goal);
  const candidates = seen.root.descendants().flatMap((node): Candidate[] => {
    const { ref, role, name } = node;
    const action = actionFor(node, fileFields);
    if (!ref || !action || node.facts.disabled || node.ariaHidden) return [];

    const words = [...wordsOf(name)];
    const shared = words.filter((word) => goalWords.has(word)).length / (words.length || 1);
    const awaitsEntry = action === 'fill' && node.value === '';
    const weight = awaitsEntry ? 0.4 : role === 'link' || role === 'generic' ? 0.2 : 0.3;
    const risks = RISKY_MEANINGS.filter(([, meanings]) =>
      meanings.some((word) => words.includes(word)),
    ).map(([risk]) => risk);
    if (action === 'upload') risks.push('upload');
    if (leavesOrigin(node, seen.url)) risks.push('cross-origin');
    const relevance = Math.round(((name ? weight : weight / 2) + 0.6 * shared) * 100) / 100;
    return [{ action, ref, role, name, relevance, risks }];
  });
  return candidates.sort((one, other) => other.relevance - one.relevance);
}
