#!/usr/bin/env node
import { join } from 'node:path'
import { prepareCheckout } from './launcher/checkout.mjs'
import { launch } from './launcher/launch-error.mjs'
import { projectRoot } from './launcher/paths.mjs'
import { runAsNode } from './launcher/run.mjs'

await launch(async () => {
  await prepareCheckout()
  const cli = join(projectRoot, 'bin/launcher/tethered-cli.mjs')
  return runAsNode([cli, ...process.argv.slice(2)], { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })
})
