name: Parlor

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: "0"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked

  archives-and-wheels:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, ubuntu-22.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95
        with:
          components: llvm-tools
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: scripts/release
        env:
          GUIDED: ${{ runner.os == 'Linux' && '1' || '' }}
      - run: pip wheel --no-deps --wheel-dir target/dist .
      - uses: actions/upload-artifact@v4
        with:
          name: parlor-${{ matrix.system }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
            target/dist/*.whl

  other-installs:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95
      - run: .ci/check-other-installs

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95
        with:
          targets: wasm32-unknown-unknown
          components: clippy
      - run: CHROMIUM=$(which google-chrome) .ci/check-site
      - uses: actions/upload-artifact@v4
        with:
          name: parlor-site
          path: target/www
