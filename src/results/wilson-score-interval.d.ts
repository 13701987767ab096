declare module 'wilson-score-interval' {
  export default function wilson(successes: number, total: number): { left: number; right: number };
}
