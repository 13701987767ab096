import path from 'node:path';

export default {
  fullyParallel: true,
  reporter: 'dot',
  outputDir: path.resolve('plain-results'),
  use: { launchOptions: { executablePath: process.env.BENCH_BROWSER } },
};
