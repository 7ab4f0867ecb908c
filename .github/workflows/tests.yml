# Runs the tests on the two systems that .ci/run does not.
name: Tests

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - name: Keep line endings as they are, since some tests compare bytes
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Share a folder and map a drive to it, for the tests of network paths
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = New-Item "$env:RUNNER_TEMP\share" -ItemType Directory
          New-SmbShare -Name odio -Path $folder.FullName -FullAccess $env:USERNAME
          net use N: \\localhost\odio
          'ODIO_SHARE=\\localhost\odio', 'ODIO_MAPPED_DRIVE=N:\' | Add-Content $env:GITHUB_ENV
      - run: python scripts/run.py test
