# Builds each installer, installs from it, and runs the smoke test on what was installed.
name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The system that builds sets the oldest glibc that the archive runs on.
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Install the libraries that Qt needs, and a screen
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends desktop-file-utils shared-mime-info xauth xvfb \
            fonts-dejavu-core libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libxkbcommon-x11-0 \
            libwayland-client0 libwayland-cursor0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-randr0 \
            libxcb-shape0 libxcb-sync1 libxcb-xfixes0
      - run: python packaging/make_installer.py
      - name: Install, test and uninstall
        run: xvfb-run --auto-servernum python packaging/check_install.py dist/*.tar.xz
      - uses: actions/upload-artifact@v5
        with:
          name: odio-linux
          path: dist/*.tar.xz
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Inno Setup, unless the runner has it
        run: if (-not (Get-Command iscc -ErrorAction SilentlyContinue)) { choco install innosetup --yes --no-progress }
      - run: python packaging/make_installer.py
      - name: Install
        run: |
          $setup = Start-Process (Get-Item dist\*.exe).FullName '/VERYSILENT', '/SUPPRESSMSGBOXES' -Wait -PassThru
          if ($setup.ExitCode) { throw "Setup ended with status $($setup.ExitCode)." }
          Get-Item 'HKCU:\Software\Classes\Odio.Project\shell\open\command'
      - name: Test
        run: python packaging/smoke.py "$env:LOCALAPPDATA\Programs\Odio\odio.exe"
      - name: Uninstall
        run: |
          Start-Process "$env:LOCALAPPDATA\Programs\Odio\unins000.exe" '/VERYSILENT', '/SUPPRESSMSGBOXES' -Wait
          if (Test-Path "$env:LOCALAPPDATA\Programs\Odio\odio.exe") { throw 'The program is still there.' }
      - uses: actions/upload-artifact@v5
        with:
          name: odio-windows
          path: dist/*.exe
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/make_installer.py
      - name: Install
        run: |
          hdiutil attach dist/*.dmg -nobrowse -readonly -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Odio.app" "$RUNNER_TEMP/Odio.app"
          hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --deep --strict "$RUNNER_TEMP/Odio.app"
      - name: Test
        run: python packaging/smoke.py "$RUNNER_TEMP/Odio.app/Contents/MacOS/odio"
      - uses: actions/upload-artifact@v5
        with:
          name: odio-macos-${{ runner.arch }}
          path: dist/*.dmg
          if-no-files-found: error
