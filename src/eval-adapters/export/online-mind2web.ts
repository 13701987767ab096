import type { BundleStep } from '../bundle.ts';
import { asJson, describeAction, oneLine, screenshotsOf, type Layout } from './layout.ts';

const ON_ELEMENT = new Map([
  ['fill', 'TYPE'],
  ['select', 'SELECT'],
  ['press', 'PRESS_KEY'],
  ['hover', 'HOVER'],
  ['scroll', 'SCROLL'],
  ['wait', 'WAIT'],
]);

const ON_PAGE = new Map([
  ['navigate', 'NAVIGATE'],
  ['switchTab', 'NAVIGATE'],
  ['closeTab', 'NAVIGATE'],
  ['back', 'GO_BACK'],
]);

const STATUSES = { ok: 'SUCCESS', failed: 'FAILED' };

function entryOf(
  { action, status, url, thought }: BundleStep,
  nextUrl: string | undefined,
): object {
  const done = status && STATUSES[status];
  const onPage = ON_PAGE.get(action.type);
  const subject = onPage
    ? `page -> ${onPage}`
    : `${ON_ELEMENT.get(action.type) ?? 'CLICK'} ${oneLine(action.target ?? 'page')}`;
  return {
    url: (onPage ? (nextUrl ?? action.value) : url) ?? null,
    action: `${subject} -> ${describeAction(action)}${done ? ` | ${done}` : ''}`,
    action_status: done,
    // Its readers differ on whether a thought may be null, and all take a text.
    thought: thought ?? '',
  };
}

export const onlineMind2WebLayout: Layout = {
  prefix: '',
  filesOf(stored, note) {
    const { descriptor, steps, end, finalAnswer } = stored.bundle;
    if (descriptor.referenceLength === undefined) note('its row has no reference_length');
    const pictures = screenshotsOf(stored).map(({ bytes, extension }, at) => ({
      name: `${String(at).padStart(4, '0')}.${extension}`,
      bytes,
    }));
    const entries = [
      ...steps.map((step, at) => entryOf(step, (steps[at + 1] ?? end).url)),
      // The evaluator drops the last step's action, so that must be this one.
      {
        url: end.url ?? null,
        action: `TASK_COMPLETE -> ANSWER: ${finalAnswer ?? ''}`,
        action_status: null,
        thought: '',
      },
    ];
    return {
      'result.json': asJson({
        schema_version: 'online-mind2web-v2',
        task: descriptor.instruction,
        task_id: descriptor.taskId,
        agent_final_answer: finalAnswer ?? '',
        reference_length: descriptor.referenceLength ?? null,
        action_history: entries.map((entry, step) => ({
          step,
          screenshot: pictures[step]?.name,
          ...entry,
        })),
      }),
      ...Object.fromEntries(pictures.map(({ name, bytes }) => [`trajectory/${name}`, bytes])),
    };
  },
};
