# Publishes the student copy's book, which has no keys.
# First choose "GitHub Actions" under Settings, Pages, Source.
name: Publish the book
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: ./course --yes export student-copy
      - run: student-copy/course --yes book
      - uses: actions/upload-pages-artifact@v5
        with:
          path: student-copy/build/book
      - uses: actions/deploy-pages@v5
        id: deploy
