# On a tag such as v0.2.0: builds the downloads, drafts a release of them, and publishes the page.
# This has been linted, and never run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: tools/package
      - run: zip -r stackstone-web.zip web && zip -r stackstone-firmware.zip firmware
        working-directory: target/dist
      - uses: actions/upload-artifact@v6
        with:
          name: downloads-linux
          path: target/dist/stackstone-*
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/dist/web

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: tools/package macos
      - uses: actions/upload-artifact@v6
        with:
          name: downloads-macos
          path: target/dist/stackstone-*

  release:
    needs: [package, macos]
    # A failure on macOS does not hold back the others.
    if: ${{ !cancelled() && needs.package.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: downloads-*
          merge-multiple: true
      - run: |
          sha256sum stackstone-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes stackstone-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  page:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
