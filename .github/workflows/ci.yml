name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run needs Debian, root and micromamba. On Ubuntu, Chromium and Firefox are snaps.
    container:
      image: mambaorg/micromamba:2-debian12-slim
      # --init reaps the servers that tests kill, and browsers need more shared memory than Docker gives.
      options: --user root --init --shm-size 2g
    steps:
      # Without git, the checkout is no repository, and the install from a git URL can't be checked.
      - name: Install git
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends git ca-certificates
          git config --system --add safe.directory '*'
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: bash .ci/run
