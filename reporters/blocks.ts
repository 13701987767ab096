/** A report's content, apart from how it is drawn. All text in it is plain text. */
export type Block =
  | { type: 'heading'; text: string }
  | { type: 'paragraph'; text: string }
  | { type: 'verbatim'; text: string }
  | { type: 'table'; head: string[]; rows: string[][] };

export function heading(text: string): Block {
  return { type: 'heading', text };
}

export function paragraph(text: string): Block {
  return { type: 'paragraph', text };
}
