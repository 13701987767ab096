import type { Cover } from '../../browser/page/reach.ts';
import type { Target } from '../../steps/step.ts';

export type FailureCode =
  | 'missing'
  | 'ambiguous'
  | 'replaced'
  | 'covered'
  | 'disabled'
  | 'value-lost'
  | 'postcondition'
  | 'action-failed'
  | 'unreadable';

/** Why one attempt did not succeed. */
export class AttemptFailure extends Error {
  readonly code: FailureCode;
  readonly target: Target | undefined;
  readonly cover: Cover | undefined;

  constructor(code: FailureCode, message: string, about: { target?: Target; cover?: Cover } = {}) {
    super(message);
    this.code = code;
    this.target = about.target;
    this.cover = about.cover;
  }
}
