# Runs every check, publishes the page from the default branch, and makes a release of a tag.
# Once per repository: Settings > Pages > Source: GitHub Actions.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    container: debian:12 # Ubuntu ships its browsers as snaps, which the browser tests cannot drive
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    env:
      PUBLISH: ${{ github.event_name != 'pull_request' && github.ref == 'refs/heads/main' }}
      RELEASE: ${{ github.ref_type == 'tag' }}
    steps:
      - name: Install Git
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git
          git config --system --add safe.directory '*'
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: ./run test
        env:
          HOME: /root # Firefox refuses to run as root in a home that another user owns
      - id: pages
        if: env.PUBLISH == 'true' || env.RELEASE == 'true'
        continue-on-error: ${{ env.RELEASE == 'true' }} # a release can do without Pages
        uses: actions/configure-pages@v6
      - name: Build with the public address
        if: env.PUBLISH == 'true' || env.RELEASE == 'true'
        run: ./run package
        env:
          SNAKESCOPE_PUBLIC_URL: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) }}
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/site/
      - if: env.RELEASE == 'true'
        uses: actions/upload-artifact@v7
        with:
          name: release
          if-no-files-found: error
          path: |
            build/snakescope.html
            build/snakescope-site.zip
            build/snakescope-*.tar.gz
            build/snakescope_*.deb

  publish:
    needs: test
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    needs: test
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes snakescope*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
