import { Node, SyntaxKind, type SourceFile } from 'ts-morph';
import { findingAt, type Finding } from './finding.ts';

/** A list of what is known to stay on the machine, since a list of clients would never be whole. */
const OFFLINE =
  /^(?:(?:node:)?(?:fs|fs\/promises|path|crypto|util|url|buffer|stream|readline|os)|zod|@streamparser\/json|ajv\/.*|magic-bytes\.js|fastest-levenshtein)$/;
const WAYS_OUT =
  /^(?:fetch|WebSocket|XMLHttpRequest|EventSource|sendBeacon|globalThis|global|getBuiltinModule|eval|Function)$/;

function loadedBy(node: Node): Node | undefined {
  if (Node.isImportDeclaration(node) || Node.isExportDeclaration(node))
    return node.isTypeOnly() ? undefined : node.getModuleSpecifier();
  if (Node.isExternalModuleReference(node)) return node.getExpression();
  const loads =
    Node.isCallExpression(node) && ['import', 'require'].includes(node.getExpression().getText());
  return loads ? node.getArguments()[0] : undefined;
}

/** Whatever could reach the network, or run code from a task file. */
export function networkFindings(file: SourceFile): Finding[] {
  return file.getDescendants().flatMap((node) => {
    if (node.isKind(SyntaxKind.Identifier) && WAYS_OUT.test(node.getText()))
      return findingAt(node, `${node.getText()} could reach the network`);
    const loaded = loadedBy(node);
    if (!loaded) return [];
    const name = Node.isStringLiteral(loaded) ? loaded.getLiteralText() : undefined;
    const isKnown = name !== undefined && (name.startsWith('.') || OFFLINE.test(name));
    return isKnown
      ? []
      : findingAt(loaded, `${loaded.getText()} is not known to be free of network clients`);
  });
}
