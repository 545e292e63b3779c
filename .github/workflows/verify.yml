# Runs the README's two commands on each system. The slower tests run in .ci/run, which needs Debian or Ubuntu.
name: Verify

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    name: ${{ matrix.system }}, Java ${{ matrix.java }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        java: [17, 25]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven

      # The launcher comes first, so that it must build the jar itself.
      - name: Run a game and a tournament with the launcher
        if: runner.os != 'Windows'
        run: |
          ./rollcall play pig -p examples/Ada.java -p hold-at --seed 1
          ./rollcall tournament pig examples/class --out "$RUNNER_TEMP/results"
      - name: Run a game and a tournament with the launcher for Windows
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          call rollcall.cmd play pig -p examples\Ada.java -p hold-at --seed 1 || exit /b 1
          call rollcall.cmd tournament pig examples\class --out "%RUNNER_TEMP%\results"

      - name: Run the linters and the tests
        if: ${{ !cancelled() }}
        run: mvn -B -ntp verify
