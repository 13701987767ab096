import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { CODE_ROOT } from '../util/package.ts';

const CALL = /^([a-z]\w*\.\w+): /;
const LOG_LINE = /^ +(?:- |\d+ × )(.+)$/gm;
const FRAME = /^ +at (?:.*?\()?((?:file:\/\/)?\/.+):(\d+):\d+\)?$/gm;
/** Lines of the call log that say nothing of the cause. */
const ROUTINE = /^(?:retrying|attempting|waiting \d+ms|waiting for element to be|scrolling|done)/;

function placeIn(stack: string): string | undefined {
  for (const [, written = '', line] of stack.matchAll(FRAME)) {
    const file = written.startsWith('file:') ? fileURLToPath(written) : written;
    if (!file.includes('/node_modules/') && !file.startsWith(path.join(CODE_ROOT, 'src/')))
      return `${path.relative(process.cwd(), file)}:${line}`;
  }
  return undefined;
}

/** In words, the Playwright call that this error has cut off. Undefined for any other error. */
export function describeWait(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const message = stripVTControlCharacters(error.message);
  const [, call] = CALL.exec(message) ?? [];
  if (!call) return undefined;
  const log = [...message.matchAll(LOG_LINE)].flatMap(([, line = '']) =>
    ROUTINE.test(line) ? [] : line,
  );
  const place = placeIn(error.stack ?? '');
  const state = [...new Set([log[0], log.at(-1)])].filter(Boolean).join('; ');
  return `It was in ${call}${place ? `, at ${place}` : ''}${state ? `: ${state}` : ''}.`;
}
