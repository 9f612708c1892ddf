# Tests and builds on all three systems, when started by hand. It makes no release:
# the downloads are kept with the run for a week, to be tried.
name: Apps

on: workflow_dispatch

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Linux, since the app needs a C library as new as the one that it was built with.
          - { system: ubuntu-22.04, program: dist/Megawatt/Megawatt }
          - { system: windows-2025, program: dist/Megawatt/megawatt-cli.exe }
          - { system: macos-15, program: dist/Megawatt.app/Contents/MacOS/Megawatt }
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: python -m pip install -e ".[dev,app]"
      - name: Test
        run: python -m pytest -q -n auto
      - name: Build
        if: ${{ !cancelled() }}
        run: python -m shipping app
      - name: Have the app play and draw
        if: ${{ !cancelled() }}
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          for game in eletrika gizmos; do
            "$PROGRAM" arena "$game" --bots hard,easy --think 0.02 --games 2 --records "build/$game"
            "$PROGRAM" render "build/$game/game-001.json" "build/$game.png"
          done
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: Megawatt-${{ runner.os }}
          path: dist/Megawatt-*
          retention-days: 7
