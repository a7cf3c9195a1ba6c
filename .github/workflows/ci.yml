name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # Ubuntu refuses bubblewrap its namespaces, and the sandbox's tests would be skipped.
      - run: sudo sysctl -e kernel.apparmor_restrict_unprivileged_userns=0
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run

  # Not yet run: Bylaw has only been tried on Linux, so a failure here does not fail the workflow.
  other-systems:
    name: ${{ matrix.os }} (not yet run)
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    continue-on-error: true
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm test
