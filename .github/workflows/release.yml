name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # A frozen build runs on systems as new as the one that built it.
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3-pip
      - uses: actions/checkout@v5
      - name: Check everything and build the packages
        run: |
          git config --global --add safe.directory "$PWD"
          bash .ci/run
          echo "$PWD/build/uv/bin" >> "$GITHUB_PATH"
      - name: Install the package and try it
        run: |
          apt-get install -y ./dist/*.deb
          uv run packaging/smoke.py /usr/bin
      - run: uv build
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.whl

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - run: choco install nsis --yes --no-progress
      - name: Build, install, play, upgrade and uninstall
        shell: bash
        run: bash .ci/check-windows
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          if-no-files-found: error
          path: |
            dist/windows/*-setup.exe
            dist/windows/*.zip

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - run: uv run --locked packaging/build.py
      - name: Mount the disk image and try the game
        run: |
          hdiutil attach dist/*.dmg -nobrowse -readonly -mountpoint "$RUNNER_TEMP/volume"
          uv run packaging/smoke.py "$RUNNER_TEMP/volume/Links Solitaire.app/Contents/MacOS"
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          if-no-files-found: error
          path: dist/*.dmg

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" packages/* --draft --generate-notes
