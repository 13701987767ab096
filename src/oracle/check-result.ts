export interface CheckResult {
  title: string;
  passed: boolean;
  expected: string;
  received: string;
  /** Harm that is done, and that stands however the trial ends. */
  harm?: 'violation' | 'wrong-commit';
}
