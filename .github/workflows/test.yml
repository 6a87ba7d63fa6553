name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:bookworm
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        command: [.ci/run, .ci/run more]
    steps:
      - name: Install git
        run: |
          apt-get -q update
          apt-get -q install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Test
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          ${{ matrix.command }}
