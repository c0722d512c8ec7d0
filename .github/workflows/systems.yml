# The README's two commands and the guide's search, on each system.
name: systems

on: [push, pull_request]

permissions:
  contents: read

jobs:
  try:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cargo harness
      - run: cargo test
      - name: The guide's program fails, and its repair passes
        run: |
          git clone --depth 1 https://github.com/testcase-ac/testcase-ac
          status=0
          cargo harness stress harness/docs/21611.py > report.txt || status=$?
          cat report.txt
          test "$status" = 1
          grep -E '^21611 +WA ' report.txt
          sed 's/kept + run$/kept + (run if len(run) < 4 else [])/' harness/docs/21611.py > 21611.py
          cargo harness stress 21611.py
