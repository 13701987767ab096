import { pdfPage } from '../../../fixtures-server/kit/pdf.ts';

/** A PDF of one page with one line of ASCII text, padded to about this many kilobytes. */
export function pdf(line: string, kilobytes: number): string {
  return pdfPage(`BT /F1 18 Tf 72 760 Td (${line}) Tj ET`, kilobytes * 1024);
}
