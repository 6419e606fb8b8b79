import { prepareCheckout } from '../bin/launcher/checkout.mjs'
import { launch } from '../bin/launcher/launch-error.mjs'
import { runWithDisplay } from './display.mjs'

await launch(async () => {
  await prepareCheckout()
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)]
  return runWithDisplay(process.execPath, playwright)
})
