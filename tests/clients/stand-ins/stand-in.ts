/** What a scripted model does. A click's place is in pixels of the screenshot that it was sent. */
export type Move = { click: [number, number] } | { type: string } | { keys: string[] };

export interface Size {
  width: number;
  height: number;
}

export interface Answer {
  status?: number;
  body: object;
}

export const KEY = 'key-of-the-stand-in';
export const WARNING = 'This signs the user in.';
/** What each reply costs. Input includes what was cached, and output includes reasoning. */
export const TOKENS = { inputTokens: 100, outputTokens: 20, reasoningTokens: 5 };

/** The conversation that `askThroughSdk` holds. Its second move fails, on a page with no history. */
export const SAMPLE = {
  goal: 'Fill in the field.',
  instructions: 'INSTRUCTIONS',
  picture: 'PNG',
  size: { width: 1000, height: 500 },
  moves: [{ type: 'one' }, { keys: ['Alt', 'Left'] }, { type: 'two' }] satisfies Move[],
  problem: 'there is no earlier page',
};

/** One vendor's API, as far as the tests need it. Its SDK's types check each reply. */
export interface StandIn {
  model: string;
  environment(origin: string): Record<string, string>;
  /** All the moves in one reply, under a safety check if the vendor has those. */
  acts(moves: Move[], size: Size, isChecked?: boolean): Answer;
  says(text: string): Answer;
  refuses(reason: string): Answer;
  /** It holds a call that types. */
  isCutOff: Answer;
  isRateLimited: Answer;
  isDown: Answer;
  failsInA200: Answer;
  isTooLong: Answer;
  /** Makes the two requests of the sample through the vendor's own client. */
  askThroughSdk(origin: string): Promise<void>;
}
