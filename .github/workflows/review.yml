# Reviews a pull request's citations. Safe for forks: the token can only read, there are no secrets,
# and plumbline is built from the base, so the pull request is only ever read as data.
name: Review citations

on: pull_request

permissions:
  contents: read

concurrency:
  group: review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    container: debian:bookworm
    timeout-minutes: 15
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
      HEAD: ${{ github.event.pull_request.head.sha }}
      SITE: ${{ vars.SITE_URL || format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name) }}
    steps:
      - name: Install git and Make
        run: |
          apt-get -q update
          apt-get -q install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the merge base may be far back
          persist-credentials: false
      - name: Build plumbline from the base
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          git checkout --quiet --detach "$BASE"
          make deps plumbline
      - name: Write the job summary
        run: build/bin/plumbline review "$BASE" "$HEAD" --site "$SITE" --format markdown >>"$GITHUB_STEP_SUMMARY" || [ $? -eq 1 ]
      - name: Annotate the diff, and fail on what blocks
        run: build/bin/plumbline review "$BASE" "$HEAD" --site "$SITE" --format github
