import { asJson, describeAction, oneLine, screenshotsOf, type Layout } from './layout.ts';

/** The evaluator finds the task and the answer by these words, so no other text may hold them. */
function withoutMarkers(text: string): string {
  return oneLine(text).replace(/ANSWER|Now given a task:|Please interact with/g, (marker) =>
    marker.toLowerCase(),
  );
}

/** Its evaluator looks for these folders, and for no other. */
const KNOWN_ID =
  /^(?:Allrecipes|Amazon|Apple|ArXiv|BBC News|Booking|Cambridge Dictionary|Coursera|ESPN|GitHub|Google (?:Flights|Map|Search)|Huggingface|Wolfram Alpha)--(?:[1-3]?\d|4[0-5])$/;

export const webVoyagerLayout: Layout = {
  prefix: 'task',
  filesOf(stored, note) {
    const { descriptor, steps, finalAnswer } = stored.bundle;
    if (!KNOWN_ID.test(descriptor.taskId))
      note('the evaluator will skip it, since it knows only its 15 sites with the numbers 0 to 45');
    const answer = oneLine(finalAnswer ?? '');
    if (/[[\]]/.test(answer))
      note('the evaluator cuts an answer at "]", so its brackets became parentheses');
    const replies = [
      ...steps.map(
        ({ thought = '', action }) =>
          `Thought: ${withoutMarkers(thought)}\nAction: ${withoutMarkers(describeAction(action))}`,
      ),
      answer
        ? `Thought: \nAction: ANSWER; ${answer.replaceAll('[', '(').replaceAll(']', ')')}`
        : 'Thought: \nAction: none',
    ];
    const task = `Now given a task: ${withoutMarkers(descriptor.instruction)}  Please interact with ${descriptor.url ?? ''} and get the answer.`;
    const messages = replies.flatMap((content, at) => [
      { role: 'user', content: at === 0 ? task : `Observation: screenshot${at + 1}.png` },
      { role: 'assistant', content },
    ]);
    return {
      'interact_messages.json': asJson([
        { role: 'system', content: 'A trajectory captured by Pruefstand.' },
        ...messages,
      ]),
      ...Object.fromEntries(
        screenshotsOf(stored).map(({ bytes }, at) => [`screenshot${at + 1}.png`, bytes]),
      ),
    };
  },
};
