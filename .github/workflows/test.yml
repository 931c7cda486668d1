name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      matrix:
        transformers: [pinned, lowest]
    env:
      # torch's CPU build, which is a tenth of the size.
      PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: matrix.transformers == 'lowest'
        run: >-
          sed -i -E 's/^transformers==.*/transformers==5.17.0/; /^(huggingface_hub|kernels|tokenizers)==/d'
          constraints.txt
      - run: scripts/test
