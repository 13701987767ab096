import { Node, SyntaxKind } from 'ts-morph';

/** Stands for a part that is only known at run time, and may well be a number. */
const UNKNOWN = '0';

/** The text that a literal, a template or a sum of them comes to. Undefined for anything else. */
export function foldedText(node: Node): string | undefined {
  if (Node.isStringLiteral(node) || Node.isNoSubstitutionTemplateLiteral(node))
    return node.getLiteralText();
  if (Node.isParenthesizedExpression(node) || Node.isAsExpression(node))
    return foldedText(node.getExpression());
  if (Node.isIdentifier(node)) {
    const value = node.getType().getLiteralValue();
    return typeof value === 'string' ? value : undefined;
  }
  if (Node.isTemplateExpression(node)) {
    const spans = node
      .getTemplateSpans()
      .map(
        (span) =>
          (foldedText(span.getExpression()) ?? UNKNOWN) + span.getLiteral().getLiteralText(),
      );
    return node.getHead().getLiteralText() + spans.join('');
  }
  if (!Node.isBinaryExpression(node) || node.getOperatorToken().getKind() !== SyntaxKind.PlusToken)
    return undefined;
  const sides = [node.getLeft(), node.getRight()].map(foldedText);
  return sides.some((side) => side !== undefined)
    ? sides.map((side) => side ?? UNKNOWN).join('')
    : undefined;
}
