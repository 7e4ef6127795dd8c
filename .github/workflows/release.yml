# A tag such as v0.1.0 becomes a draft release with binaries for Linux, macOS and Windows.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The older the runner's C library, the more systems the binary runs on.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: ubuntu-22.04-arm, name: linux-aarch64 }
          - { os: macos-latest, name: macos-aarch64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    env:
      FOLDER: parlor-${{ github.ref_name }}-${{ matrix.name }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: cargo build --profile dist --locked
      - name: Check the version and play a game
        run: |
          test "$(target/dist/parlor --version)" = "parlor ${GITHUB_REF_NAME#v}"
          printf '%s\n' 1 4 2 5 3 | target/dist/parlor play tictactoe --vs local --plain --lang en --db trial.db >trial.txt
          grep wins trial.txt
      - name: Pack
        run: |
          mkdir "$FOLDER" packed
          cp "target/dist/parlor$SUFFIX" "target/dist/pbrain-parlor$SUFFIX" README.md CHANGELOG.md LICENSE "$FOLDER"
          cp -R docs deploy "$FOLDER"
          if [ "$RUNNER_OS" = Windows ]; then
            cp deploy/classroom.cmd "$FOLDER"
            7z a "packed/$FOLDER.zip" "$FOLDER"
          else
            cp deploy/classroom.command "$FOLDER"
            tar -czf "packed/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.name }}
          path: packed/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum parlor-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes parlor-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
