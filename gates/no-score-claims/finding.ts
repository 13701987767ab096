import type { Node } from 'ts-morph';

export interface Finding {
  file: string;
  line: number;
  column: number;
  problem: string;
}

export function findingInText(file: string, text: string, at: number, problem: string): Finding {
  const lines = text.slice(0, at).split('\n');
  return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, problem };
}

export function findingAt(node: Node, problem: string): Finding {
  const file = node.getSourceFile();
  return findingInText(file.getFilePath(), file.getFullText(), node.getStart(), problem);
}
