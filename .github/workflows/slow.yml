name: Slow tests

on:
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # A teacher's fork runs these only when asked to.
    if: github.event_name == 'workflow_dispatch' || !github.event.repository.fork
    runs-on: ubuntu-latest
    # The tests drive Debian's browsers and compare plots with Debian's matplotlib.
    container: node:24-bookworm
    timeout-minutes: 180
    env:
      ASTRO_TELEMETRY_DISABLED: 1
      DEBIAN_FRONTEND: noninteractive
    steps:
      - uses: actions/checkout@v7
      - name: Install the browsers and matplotlib
        run: |
          apt-get update -qq
          apt-get install -y -qq chromium chromium-headless-shell firefox-esr \
            webkit2gtk-driver xvfb xauth python3-matplotlib
      - run: npm run test:slow
