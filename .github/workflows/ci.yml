name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    strategy:
      fail-fast: false
      matrix:
        script: [run, bevy, windows]
    name: .ci/${{ matrix.script }}
    runs-on: ubuntu-24.04
    # Debian, for its Chromium. The stated rust-version, so that a new lint fails no unrelated change.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          # .ci/compat builds the released commit.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: git config --global --add safe.directory '*'
      - run: .ci/${{ matrix.script }}

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 test --workspace
