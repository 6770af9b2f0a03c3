# The app id and product name decide the data folder and the keychain entries. They never change.
appId: app.rampe.desktop
productName: Rampe
artifactName: rampe-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources
files:
  - out/**
# The server runs from plain files, since not every Electron can import() from its archive.
asarUnpack:
  - out/server/**
  - out/renderer/**
  - node_modules/**
# Every native module is N-API and comes prebuilt.
npmRebuild: false
afterPack: scripts/after-pack.mjs
# A build looks for updates only if it is given a source: see docs/stations.md.
publish: null
electronLanguages: [de, en-US, en]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableCookieEncryption: true
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  # Updates come as the zip.
  target: [dmg, zip]
  category: public.app-category.business
  extendInfo:
    NSLocalNetworkUsageDescription: Rampe verbindet sich mit dem Server und den Druckern Ihrer Firma.

linux:
  target: [AppImage, deb]
  # The deb links this into /usr/bin, and `rampe` is the server's command.
  executableName: rampe-desktop
  category: Office
  maintainer: Rampe
  extraResources:
    - from: resources/linux/70-rampe-scanners.rules
      to: 70-rampe-scanners.rules
# The default runtime needs FUSE 2, and its menu entry switches the sandbox off.
toolsets:
  appimage: 1.0.3
appImage:
  # With a version in its name, an update would rename the file that autostart points to.
  artifactName: rampe-${os}-${arch}.${ext}
deb:
  depends:
    [libgtk-3-0, libnss3, libxss1, libxtst6, libgbm1, libasound2, xdg-utils, libsecret-1-0, libusb-1.0-0]
  recommends: [gnome-keyring, pulseaudio-utils, cups-client]
  fpm:
    - resources/linux/70-rampe-scanners.rules=/usr/lib/udev/rules.d/70-rampe-scanners.rules
