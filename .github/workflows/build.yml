name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, os: ubuntu-24.04, shell: bash }
          # Later images have an Xcode that cannot link Qt 6.8.
          - { name: macos, os: macos-15, shell: bash }
          - { name: windows, os: windows-latest, shell: "msys2 {0}" }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v5
      - if: matrix.name == 'windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - if: matrix.name == 'windows'
        name: Make room for the window's tests
        shell: pwsh
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      # Homebrew's Qt serves one processor and one macOS. Qt's own 6.8 serves both, from macOS 12.
      - if: matrix.name == 'macos'
        uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
      - if: matrix.name == 'macos'
        run: echo "CMAKE_PREFIX_PATH=$QT_ROOT_DIR" >>"$GITHUB_ENV"
      - run: ./run test
      - run: ./run package
      - name: Export with what the package holds
        run: |
          cmake --install build-package --prefix "$PWD/installed"
          cli=$(find installed -name miettes-cli -o -name miettes-cli.exe)
          env -u QT_PLUGIN_PATH PATH=/usr/bin "$cli" export --lesson cheney-scan --step 8 --lang vi -o figure.svg
      - uses: actions/upload-artifact@v5
        with:
          name: ramasse-miettes-${{ matrix.name }}
          path: |
            build-package/ramasse-miettes*.deb
            build-package/ramasse-miettes*.tar.gz
            build-package/ramasse-miettes*.dmg
            build-package/ramasse-miettes*.exe
            build-package/ramasse-miettes*.zip
          if-no-files-found: error
