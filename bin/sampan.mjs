#!/usr/bin/env node
import { join } from 'node:path'
import { prepareCheckout } from './launcher/checkout.mjs'
import { launch } from './launcher/launch-error.mjs'
import { projectRoot } from './launcher/paths.mjs'
import { runsOnPlainNode } from './launcher/plain-node.mjs'
import { runAsNode } from './launcher/run.mjs'

await launch(async () => {
  await prepareCheckout()
  if (runsOnPlainNode(process.argv.slice(2))) {
    await import(new URL('../out/main/hub.js', import.meta.url).href)
    return Number(process.exitCode ?? 0)
  }
  const cli = join(projectRoot, 'bin/launcher/tethered-cli.mjs')
  return runAsNode([cli, ...process.argv.slice(2)], { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })
})
