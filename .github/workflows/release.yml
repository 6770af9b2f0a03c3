name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  installers:
    # libsql and argon2 install only the binary of the machine that they are on.
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, channel: latest }
          - { os: ubuntu-latest, channel: latest }
          # Both Macs would otherwise write the same latest-mac.yml.
          - { os: macos-latest, channel: arm64 }
          - { os: macos-15-intel, channel: x64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci

      - name: Find the Visual C++ runtime that may be passed on
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $files = @(vswhere -latest -products * -find 'VC\Redist\MSVC\*\x64\*.CRT\vcruntime140.dll')
          "VC_RUNTIME_DIR=$(Split-Path $files[-1])" >> $env:GITHUB_ENV

      - name: Build the installers, signed and notarised where the repository has the secrets
        env:
          CHANNEL: ${{ matrix.channel }}
          UPDATE_URL: ${{ vars.UPDATE_URL }}
          MAC_CERTIFICATE: ${{ runner.os == 'macOS' && secrets.CERTIFICATE_macOS || '' }}
          MAC_CERTIFICATE_PASSWORD: ${{ runner.os == 'macOS' && secrets.CERTIFICATE_PASSWORD_macOS || '' }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          SIGNING_ENDPOINT: ${{ vars.SIGNING_ENDPOINT }}
          SIGNING_ACCOUNT: ${{ vars.SIGNING_ACCOUNT }}
          SIGNING_PROFILE: ${{ vars.SIGNING_PROFILE }}
          SIGNING_PUBLISHER: ${{ vars.SIGNING_PUBLISHER }}
        run: |
          options=(-c.extraMetadata.homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY")
          if [ -n "$UPDATE_URL" ]; then
            [[ $UPDATE_URL == https://* ]] || { echo '::error::UPDATE_URL must begin with https://'; exit 1; }
            options+=(-c.publish.provider=generic -c.publish.url="$UPDATE_URL" -c.publish.channel="$CHANNEL")
          fi
          if [ -n "$MAC_CERTIFICATE" ]; then
            [ -n "$APPLE_ID" ] || { echo '::error::macOS refuses a signed app that is not notarised: set APPLE_ID'; exit 1; }
            export CSC_LINK="$MAC_CERTIFICATE" CSC_KEY_PASSWORD="$MAC_CERTIFICATE_PASSWORD"
          fi
          if [ "$RUNNER_OS" = Windows ] && [ -n "$AZURE_CLIENT_ID" ]; then
            options+=(
              -c.win.azureSignOptions.endpoint="$SIGNING_ENDPOINT"
              -c.win.azureSignOptions.codeSigningAccountName="$SIGNING_ACCOUNT"
              -c.win.azureSignOptions.certificateProfileName="$SIGNING_PROFILE"
              -c.win.azureSignOptions.publisherName="$SIGNING_PUBLISHER"
            )
          fi
          npx electron-builder --publish never "${options[@]}"

      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist\rampe-*.exe).FullName -ArgumentList '/S', "/D=$env:RUNNER_TEMP\Rampe" -Wait
          "RAMPE_PACKED_APP=$env:RUNNER_TEMP\Rampe\Rampe.exe" >> $env:GITHUB_ENV
      - name: Install on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          ditto "$RUNNER_TEMP/dmg/Rampe.app" /Applications/Rampe.app
          echo 'RAMPE_PACKED_APP=/Applications/Rampe.app/Contents/MacOS/Rampe' >> "$GITHUB_ENV"
      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y ./dist/*.deb xvfb dbus-x11 gnome-keyring
          test ! -e /usr/bin/rampe
          echo 'RAMPE_PACKED_APP=/usr/bin/rampe-desktop' >> "$GITHUB_ENV"

      - name: Start the installed app, and scan
        run: npx playwright test --project=packed packed-app
      - name: Start the AppImage, and scan
        if: runner.os == 'Linux'
        run: RAMPE_PACKED_APP=$(realpath dist/*.AppImage) npx playwright test --project=packed packed-app

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            dist/rampe-*
            dist/${{ matrix.channel }}*.yml
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: installers
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: installers
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" installers/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
