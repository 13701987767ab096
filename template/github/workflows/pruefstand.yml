name: Pruefstand

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  benchmark:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - run: npx playwright install --with-deps --only-shell chromium
      # Give your agent its keys here, under `env`, from the repository's secrets.
      - run: npx playwright test
        # Before the job's own limit, which would cancel the upload too.
        timeout-minutes: 50
        env:
          PRUEFSTAND_OUT: results/ci
      # A job summary takes 1 MiB at most.
      - if: ${{ !cancelled() && hashFiles('results/ci/RESULTS.md') != '' }}
        run: head -c 1000000 results/ci/RESULTS.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: pruefstand
          path: |
            results/ci
            playwright-report
