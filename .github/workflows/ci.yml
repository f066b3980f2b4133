# Tests every change. A tag such as v0.2.0 also publishes the site, the release and the package.
# That needs GitHub Pages set to deploy from Actions, with tags allowed, and the secret NPM_TOKEN.
name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers, WordPress and site builders.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

  publish:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm run release
      - uses: actions/upload-pages-artifact@v3
        with:
          path: release
      - id: pages
        uses: actions/deploy-pages@v4
      - name: Make the release
        run: >-
          gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md
          release/*.zip release/*.tgz release/blokus-board.js release/embed.html release/editor.html
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Publish the package
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#*:}:_authToken" "$NPM_TOKEN"
          npm publish ./release/blokus-board.tgz
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
