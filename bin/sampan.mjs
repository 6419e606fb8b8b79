#!/usr/bin/env node
import { join } from 'node:path'
import { prepareCheckout } from './launcher/checkout.mjs'
import { launch } from './launcher/launch-error.mjs'
import { projectRoot } from './launcher/paths.mjs'
import { runAsNode } from './launcher/run.mjs'

await launch(async () => {
  await prepareCheckout()
  return runAsNode([join(projectRoot, 'out/main/cli.js'), ...process.argv.slice(2)])
})
