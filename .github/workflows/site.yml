# Runs every check, and publishes the page from the default branch.
# Once per repository: Settings > Pages > Source: GitHub Actions.
name: Test and publish

on:
  push:
    branches: [main]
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
    steps:
      - name: Install Git
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v4.2.2
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4.4.0
        with:
          node-version: 22
      - run: ./run test
      - id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v5.0.0
      - name: Build with the public address
        if: env.PUBLISH == 'true'
        run: ./run build
        env:
          SNAKESCOPE_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}/
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v3.0.1
        with:
          path: build/site/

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
        uses: actions/deploy-pages@v4.0.5
