import { prepareCheckout } from '../bin/launcher/checkout.mjs'
import { launch } from '../bin/launcher/launch-error.mjs'

await launch(async () => {
  await prepareCheckout()
  return 0
})
