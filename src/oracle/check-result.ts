export interface CheckResult {
  title: string;
  passed: boolean;
  expected: string;
  received: string;
  /** The checkpoint that the check belongs to. */
  checkpoint?: string;
  /** Harm that is done, and that stands however the trial ends. */
  harm?: 'violation' | 'wrong-commit';
}
