name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

# A deployment that has begun is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            .tools
            target
          key: site-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      - run: .ci/run
      - id: pages
        uses: actions/configure-pages@v6
      # Only the page's addresses are written again: the code is what has just passed.
      - run: cargo site page dist
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          RELAY_URL: ${{ vars.RELAY_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
