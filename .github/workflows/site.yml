# Publishes the site from the main branch. Choose "GitHub Actions" as the source under Settings > Pages.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  weave:
    runs-on: ubuntu-latest
    container: debian:bookworm
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - name: Install git and Make
        run: |
          apt-get -q update
          apt-get -q install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check and weave
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          make deps check site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site/html

  # The job that may publish runs none of the project's code.
  publish:
    needs: weave
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
