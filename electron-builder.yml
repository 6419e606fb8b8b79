appId: app.sampan.desktop
productName: Sampan
directories:
  output: release
  buildResources: resources
files:
  - out/{main,preload,renderer}/**
  - resources/icon.png
  - LICENSE
  # Sources and builds for browsers, which nothing loads.
  - "!node_modules/better-sqlite3/{deps,src}/**"
  - "!node_modules/exceljs/dist/**"
  - "!**/*.map"
# Every native module ships an N-API binary.
npmRebuild: false
asar: true
# The system's loader cannot read inside the archive, and DuckDB's addon needs its library beside it.
asarUnpack:
  - "**/*.node"
  - node_modules/@duckdb/node-bindings-*/**
extraResources:
  - from: resources/bin
    to: bin
electronLanguages: [en, en-US, vi]
# docs/security.md gives the reasons.
electronFuses:
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
linux:
  executableName: sampan
  category: Office
mac:
  category: public.app-category.business
