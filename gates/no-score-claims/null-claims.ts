import { Node, SyntaxKind, type ObjectLiteralExpression, type SourceFile } from 'ts-morph';
import { findingAt, type Finding } from './finding.ts';
import { foldedText } from './folded-text.ts';

// The rules go by syntax, since a type-based one would pass `1 as any as null`.

const CLAIM = 'scoreClaim';

/** Members by which a descriptor, a dry run's result and a bundle are known. */
const CARRIERS = [
  ['taskId', 'instruction'],
  ['descriptors', 'total'],
  ['descriptor', 'steps', 'provenance'],
];

const MUTATORS =
  /^(?:Object\.(?:assign|defineProperty|defineProperties)|Reflect\.(?:set|defineProperty|deleteProperty))$/;

function nameOf(member: Node): string | undefined {
  const name = Node.hasName(member) ? member.getNameNode() : undefined;
  if (name && Node.isComputedPropertyName(name)) return foldedText(name.getExpression());
  return name && (Node.isStringLiteral(name) ? name.getLiteralText() : name.getText());
}

function carriesClaim(node: Node | undefined): boolean {
  const bare =
    node && (Node.isParenthesizedExpression(node) || Node.isAsExpression(node))
      ? node.getExpression()
      : undefined;
  return (
    node?.getType().getNonNullableType().getProperty(CLAIM) !== undefined ||
    (bare !== undefined && carriesClaim(bare))
  );
}

function isNullClaim(member: Node): boolean {
  if (Node.isPropertyAssignment(member))
    return ['null', 'z.null()'].includes(member.getInitializerOrThrow().getText());
  return (
    Node.isPropertySignature(member) &&
    member.getTypeNode()?.getText() === 'null' &&
    !member.hasQuestionToken()
  );
}

function isWritten(access: Node): boolean {
  const parent = access.getParentOrThrow();
  if (Node.isBinaryExpression(parent)) {
    const operator = parent.getOperatorToken().getKind();
    return (
      parent.getLeft() === access &&
      operator >= SyntaxKind.FirstAssignment &&
      operator <= SyntaxKind.LastAssignment
    );
  }
  if (Node.isDeleteExpression(parent) || /^(?:\+\+|--)|(?:\+\+|--)$/.test(parent.getText()))
    return true;
  const wraps = [
    SyntaxKind.ParenthesizedExpression,
    SyntaxKind.AsExpression,
    SyntaxKind.NonNullExpression,
    SyntaxKind.ArrayLiteralExpression,
    SyntaxKind.ObjectLiteralExpression,
    SyntaxKind.PropertyAssignment,
  ];
  return wraps.includes(parent.getKind()) && isWritten(parent);
}

function literalProblems(literal: ObjectLiteralExpression): [Node, string][] {
  const members = literal.getProperties();
  const names = members.map(nameOf);
  const own = names.lastIndexOf(CLAIM);
  const spread = members.findIndex(
    (member) => Node.isSpreadAssignment(member) && carriesClaim(member.getExpression()),
  );
  const holder = own < 0 ? spread : own;
  if (holder < 0) {
    const isCarrier = CARRIERS.some((marks) => marks.every((mark) => names.includes(mark)));
    return isCarrier
      ? [[literal, `a descriptor, a result or a bundle must have \`${CLAIM}: null\``]]
      : [];
  }
  return members
    .slice(holder + 1)
    .filter((member) => nameOf(member) === undefined)
    .map((member) => [member, `this could override ${CLAIM}: put \`${CLAIM}: null\` after it`]);
}

function problemsOf(node: Node): [Node, string][] {
  if (Node.isObjectLiteralExpression(node)) return literalProblems(node);
  if (Node.isPropertyAccessExpression(node))
    return node.getName() === CLAIM && isWritten(node)
      ? [[node, `${CLAIM} may not be changed later`]]
      : [];
  if (Node.isElementAccessExpression(node))
    return isWritten(node) && carriesClaim(node.getExpression())
      ? [[node, `this could change ${CLAIM}`]]
      : [];
  if (Node.isCallExpression(node) && MUTATORS.test(node.getExpression().getText()))
    return node.getArguments().some(carriesClaim) ? [[node, `this could change ${CLAIM}`]] : [];
  if (Node.isAsExpression(node) || Node.isTypeAssertion(node))
    return node.getType().getProperty(CLAIM) && node.getTypeNode()?.getText() !== 'const'
      ? [[node, `a cast does not show that ${CLAIM} is null`]]
      : [];
  if (
    Node.isInterfaceDeclaration(node) &&
    /Descriptor$|DryRun\w*Result$/.test(node.getName()) &&
    !carriesClaim(node)
  )
    return [[node, `${node.getName()} must have \`${CLAIM}: null\``]];
  if (nameOf(node) === CLAIM && !Node.isBindingElement(node))
    return isNullClaim(node) ? [] : [[node, `${CLAIM} must be the literal null`]];
  const isName =
    Node.hasName(node.getParent() ?? node) &&
    (node.getParent() as Node & { getNameNode(): Node }).getNameNode() === node;
  return !isName && !Node.isIdentifier(node) && foldedText(node) === CLAIM
    ? [[node, `${CLAIM} may not be named in a text`]]
    : [];
}

/** Each place where `scoreClaim` is, or could become, anything but the literal null. */
export function nullClaimFindings(file: SourceFile): Finding[] {
  return file
    .getDescendants()
    .flatMap(problemsOf)
    .map(([node, problem]) => findingAt(node, problem));
}
