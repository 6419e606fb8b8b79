import { ConnectorRunner } from '@connectors/frame/runner'
import type { Sealer } from '@main/secrets'
import { present } from '@shared/collections'
import { startWebhookSender } from '../api/webhooks/sender'
import { type HubOptions, type RunningHub, startHub } from '../app'
import { startAutomations } from '../automations/runner'
import type { ShopBackend } from '../backend'
import type { Certificate } from '../certificate'
import type { HubDatabase } from './database'
import { announceIdentity, hubCertificate, openDirectory } from './directory'
import { migrateShops } from './migrate'
import { PostgresShops } from './shops'

export interface ServeOptions extends Pick<HubOptions, 'metricsToken' | 'trustProxy'> {
  host: string
  port: number
  sealer: Sealer
  /** The operator's, in place of the hub's own. */
  certificate?: Certificate
}

/** Sets the database up or migrates it, and serves its shops until it is closed. */
export async function serveDatabase(
  database: HubDatabase,
  { sealer, ...options }: ServeOptions,
): Promise<RunningHub> {
  const directory = await openDirectory(database)
  const own = await hubCertificate(directory, sealer)
  const certificate = options.certificate ?? own
  await migrateShops(database, directory)
  const runners = new WeakMap<ShopBackend, ConnectorRunner>()
  const shops = new PostgresShops(database, directory, (shop) => {
    const sender = startWebhookSender(shop, sealer)
    const runner = new ConnectorRunner(shop, sealer)
    runners.set(shop, runner)
    runner.wake()
    shop.onChange(() => {
      sender.wake()
      runner.wake()
    })
    const stopAutomations = startAutomations(shop)
    return async () => void (await Promise.all([sender.stop(), runner.stop(), stopAutomations()]))
  })
  let hub: RunningHub | undefined
  const close = async (): Promise<void> => {
    await hub?.close()
    await shops.close()
  }
  try {
    const connectorsOf = async (shop: ShopBackend): Promise<ConnectorRunner> => present(runners.get(shop))
    hub = await startHub({ ...options, shops, certificate, connectorsOf })
    await announceIdentity(directory, certificate, certificate !== own)
    return { port: hub.port, close }
  } catch (error) {
    await close()
    throw error
  }
}
