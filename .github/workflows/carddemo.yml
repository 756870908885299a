# Runs CardDemo's suite in three shards through the Action, and merges their reports.
name: CardDemo

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Have plainproof start the app
        run: |
          echo 'app: { start: npx tsx sample-app/main.ts }' > plainproof.yaml
      - uses: ./
        with:
          suites: sample-app/carddemo.yaml
          shard: ${{ matrix.shard }}/3
          frozen: true
        env:
          PLAINPROOF_SECRET_PASSWORD: PASSWORD
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: plainproof-report

  report:
    needs: test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - uses: ./
        with:
          merge: shards
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: plainproof-report
