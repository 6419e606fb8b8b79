import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { prepareCheckout } from '../bin/launcher/checkout.mjs'
import { launch } from '../bin/launcher/launch-error.mjs'
import { projectRoot } from '../bin/launcher/paths.mjs'
import { run } from '../bin/launcher/run.mjs'
import { findRuntime, runtimeFolder } from '../bin/launcher/runtime.mjs'

// Packages the app around the Electron that the tests ran on. Further arguments go to electron-builder.
await launch(async () => {
  await prepareCheckout()
  const runtime = runtimeFolder(findRuntime())
  const version = readFileSync(join(runtime, 'version'), 'utf8').trim()
  const builder = ['node_modules/electron-builder/cli.js', '--dir', '--publish=never']
  const electron = [`--config.electronDist=${runtime}`, `--config.electronVersion=${version}`]
  return run(process.execPath, [...builder, ...electron, ...process.argv.slice(2)], { cwd: projectRoot })
})
