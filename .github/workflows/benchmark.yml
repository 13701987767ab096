name: Benchmark

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  trials:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        project: [recovery-on, recovery-off]
        shard: [1/2, 2/2]
    env:
      PROJECT: ${{ matrix.project }}
      SHARD: ${{ matrix.shard }}
      PART: part-${{ strategy.job-index }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install
        run: |
          npm ci
          npx playwright install --with-deps --only-shell chromium
      # Failed and unfinished trials are for the merge to judge. Only a wrong call stops here.
      - name: Run the shard
        # Before the job's own limit, which would cancel the upload too.
        timeout-minutes: 50
        run: npx pruefstand run --project "$PROJECT" --shard "$SHARD" --out "results/parts/$PART" || [ $? != 2 ]
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: ${{ env.PART }}
          path: results/parts/${{ env.PART }}
          overwrite: true

  merge:
    needs: trials
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install
        run: npm ci
      - uses: actions/download-artifact@v7
        with:
          pattern: part-*
          path: results/parts
      - name: Merge, and decide the result
        run: npx pruefstand merge results/parts/* --out results/merged --project recovery-on recovery-off
      - name: Verify the site
        if: ${{ !cancelled() }}
        run: npx pruefstand verify results/merged
      - name: Gate the versions
        if: ${{ !cancelled() }}
        run: npm run gate:versions
      - name: Gate the published results
        if: ${{ !cancelled() }}
        run: npm run gate:citation -- results/merged
      - name: Gate claims on outside benchmarks
        if: ${{ !cancelled() }}
        run: npm run gate:eval-adapters-no-score-claims
      # A job summary takes 1 MiB at most.
      - name: Write the job summary
        if: ${{ !cancelled() }}
        run: head -c 1000000 results/merged/RESULTS.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: results
          path: results/merged
          overwrite: true
