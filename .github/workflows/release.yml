# Builds an archive and a Python wheel for each system. A tag such as v0.1.0 also drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/site target/public
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: target/public

  build:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs the C library that it was built on, so a container fixes that at glibc 2.35
          # whatever the runner has. Changing one changes what docs/installing.md promises.
          - os: ubuntu-24.04
            container: ubuntu:22.04
          - os: ubuntu-24.04-arm
            container: ubuntu:22.04
          - os: macos-26
          - os: macos-26-intel
          - os: windows-2025
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Give the container the tools that a runner has
        if: matrix.container
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates curl git python-is-python3 python3-pip
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v7
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: runner.os != 'Windows'
        run: scripts/install-build-tools highs
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: built-site
      - run: python scripts/release.py built-site
      - name: Try both jobs
        run: |
          target/release/boardlens mosaic examples/portrait.png --size 24 -o tried.pdf
          target/release/boardlens mosaic examples/portrait.png --size 6 --solver highs -o tried.json
          target/release/boardlens move examples/board.jpg
      - name: Build the wheel, and try it away from the checkout
        run: |
          python -m pip install "maturin>=1.17,<2"
          python scripts/build_wheel.py
          python -m pip install target/dist/*.whl
          cd examples
          python -c "import boardlens as b; print(b.move(b.read('board.jpg')), b.mosaic('portrait.png', size=6, solver='highs'))"
          python -m boardlens move board.jpg
      - name: Try a wildcard, which this shell leaves to the program
        if: runner.os == 'Windows'
        shell: cmd
        run: target\release\boardlens read examples\board.j*
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./boardlens-*
        env:
          GH_TOKEN: ${{ github.token }}
