import { Node, type SourceFile } from 'ts-morph';
import { findingAt, findingInText, type Finding } from './finding.ts';
import { foldedText } from './folded-text.ts';

const BENCHMARK = /Web ?Voyager|Web ?Arena|Mind2Web|\bGAIA\b/i;
const MEASURE =
  /(?<!under)scor(?:e[sd]?|ing)|(?<![fpcd])rank(?:ed|ing|s)?|accuracy|(?:success|pass)[ _-]?rate/i
    .source;

const CLAIMS_IN_CODE = [
  /leaderboard/gi,
  new RegExp(`%(?: \\w+){0,3} on [\\w-]*(?:${BENCHMARK.source})`, 'gi'),
  new RegExp(`(?:${MEASURE})\\\\?["'\`]?\\s*[:=]\\s*["'\`]?-?\\.?\\d`, 'gi'),
  /\brank(?:ed|s)? #?\d/gi,
];

const MEASURE_NAME = new RegExp(`^(?:\\w*?(?:${MEASURE})|passed|solved)$`, 'i');

export function claimsInText(text: string): RegExpExecArray[] {
  return CLAIMS_IN_CODE.flatMap((pattern) => [...text.matchAll(pattern)]);
}

/** Claims in a file's text, in texts that it puts together, and fields that could hold a measure. */
export function wordingFindings(file: SourceFile): Finding[] {
  const source = file.getFullText();
  const written = claimsInText(source).map(({ index, 0: words }) =>
    findingInText(file.getFilePath(), source, index, `"${words}" reads as a claim`),
  );
  const hidden = file.getDescendants().flatMap((node) => {
    if (
      Node.hasName(node) &&
      !Node.isPropertyAccessExpression(node) &&
      MEASURE_NAME.test(node.getName().replace(/['"]/g, ''))
    )
      return findingAt(node, `${node.getName()} could hold a measure`);
    const folded = Node.isIdentifier(node) ? undefined : foldedText(node);
    const [claim] =
      folded !== undefined && claimsInText(node.getText()).length === 0 ? claimsInText(folded) : [];
    return claim ? findingAt(node, `this comes to "${claim[0]}", which reads as a claim`) : [];
  });
  return [...written, ...hidden];
}

const FIGURE = new RegExp(
  `\\d\\s*(?:%|per ?cent)|\\b0\\.\\d+\\b(?!\\.\\d)|\\b\\d+ ?(?:/|of|out of) ?\\d+\\b|(?:${MEASURE}|solve[sd]|passe[sd])\\W+(?:(?:of|is|was|at|no\\.)\\W+)?\\d|#\\d`,
  'i',
);
const BOAST =
  /leaderboard|state[- ]of[- ]the[- ]art|\bSOTA\b|\btops\b|\b(?:ranks?|ranked|comes|came) (?:first|second|third|top)|\b(?:best|highest|top) (?:score|result|agent)|outperform|\bbeats\b/i;
const DENIAL = /\b(?:no|not|never|nor|neither|without)\b/i;

/** Sentences, or rows of a table, that give a figure or a rank beside an outside benchmark's name. */
export function proseFindings(file: string, text: string): Finding[] {
  return [...text.matchAll(/^\|.*|(?:(?![.!?]\s|\n[\n|]|\n[-*] )[^])+/gm)].flatMap(
    ({ index, 0: sentence }) => {
      if (!BENCHMARK.test(sentence)) return [];
      const claim = FIGURE.exec(sentence) ?? (DENIAL.test(sentence) ? null : BOAST.exec(sentence));
      return claim
        ? findingInText(
            file,
            text,
            index + claim.index,
            `"${claim[0]}" beside a benchmark's name reads as a claim`,
          )
        : [];
    },
  );
}
