# Publishes the course to GitHub Pages. It needs no edits, whatever the repository is called.
name: Publish

on:
  push:
    branches: ['**']
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

defaults:
  run:
    # Naming the shell makes a command fail even when its output goes into a pipe.
    shell: bash

jobs:
  publish:
    if: github.event_name == 'workflow_dispatch' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    env:
      ASTRO_TELEMETRY_DISABLED: 1
      NO_COLOR: 1
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: node scripts/setup.mjs

      - name: Check course.yaml
        id: course
        run: node scripts/check-course.ts 2>&1 | tee "$RUNNER_TEMP/course.txt"

      - name: Find the site's address
        id: pages
        uses: actions/configure-pages@v6

      - name: Build the site
        id: build
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
        run: npm run -s build 2>&1 | tee "$RUNNER_TEMP/build.txt"

      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5

      - name: Write the summary
        if: ${{ !cancelled() }}
        env:
          ADDRESS: ${{ steps.deploy.outputs.page_url }}
          COURSE: ${{ steps.course.outcome }}
          PAGES: ${{ steps.pages.outcome }}
          BUILD: ${{ steps.build.outcome }}
          DEPLOY: ${{ steps.deploy.outcome }}
        run: |
          say() { printf '%s\n\n' "$@"; }
          # Indented lines are shown as they are, whatever Markdown they hold.
          quote() { sed 's/^/    /'; }
          {
            if [ "$DEPLOY" = success ]; then
              say '## Your course is published' "<$ADDRESS>" 'Its word list:'
              quote < "$RUNNER_TEMP/course.txt"
            elif [ "$COURSE" = failure ]; then
              say '## The course has a mistake' 'The site is unchanged. Mend this and commit again:'
              quote < "$RUNNER_TEMP/course.txt"
            elif [ "$PAGES" = failure ]; then
              say '## GitHub Pages is not switched on' \
                'Open **Settings**, then **Pages**, and set **Source** to **GitHub Actions**. Then run this again.'
            elif [ "$BUILD" = failure ]; then
              say '## The site could not be built' 'The site is unchanged. The build ended with:'
              tail -n 40 "$RUNNER_TEMP/build.txt" | quote
            else
              say '## The course was not published' 'Open the step with the red mark to see why.'
            fi
          } >> "$GITHUB_STEP_SUMMARY"
