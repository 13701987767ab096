const logFactorials = [0];

function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next += 1)
    logFactorials.push((logFactorials[next - 1] ?? 0) + Math.log(next));
  return logFactorials[n] ?? NaN;
}

/** The chance of exactly `k` successes in `n` tries. */
export function binomialPmf(k: number, n: number, p: number): number {
  const ways = logFactorial(n) - logFactorial(k) - logFactorial(n - k);
  return Math.exp(ways + (k && k * Math.log(p)) + (n - k && (n - k) * Math.log1p(-p)));
}

/** Below the mean the terms only shrink, so the sum stops once they no longer count. */
function lowerTail(k: number, n: number, p: number): number {
  let sum = 0;
  for (let at = k, term = binomialPmf(k, n, p); term > sum * Number.EPSILON; at -= 1) {
    sum += term;
    term *= (at * (1 - p)) / ((n - at + 1) * p);
  }
  return sum;
}

/** The chance of at most `k` successes in `n` tries. */
export function binomialCdf(k: number, n: number, p: number): number {
  if (k >= n) return 1;
  return k < n * p ? lowerTail(k, n, p) : 1 - lowerTail(n - k - 1, n, 1 - p);
}
