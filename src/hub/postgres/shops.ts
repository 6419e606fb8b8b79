import { MIGRATIONS } from '@core/migrations'
import { refusal } from '@shared/failure'
import { sql } from 'kysely'
import type { ShopBackend, Shops } from '../backend'
import { type HubDatabase, refuseIfDown } from './database'
import type { Directory } from './directory'
import { listenForChanges } from './listener'
import { type PostgresShop, postgresShop } from './shop'

/** Work that goes on beside a shop in each process. It returns how to stop it. */
export type ShopService = (shop: ShopBackend) => () => Promise<void>

/** The shops of one database, as one process serves them. It remembers nothing that another process would need. */
export class PostgresShops implements Shops {
  private readonly served = new Map<string, { shop: PostgresShop; stop(): Promise<void> }>()
  /** Those that a newer Sampan has migrated since this process began. */
  private readonly outgrown = new Set<string>()
  private readonly stopListening: () => void
  private isClosed = false

  constructor(
    private readonly database: HubDatabase,
    private readonly directory: Directory,
    private readonly service: ShopService,
  ) {
    this.stopListening = listenForChanges(database.url, {
      changed: (id) => this.served.get(id)?.shop.changed(),
      // If this fails, the connection is lost too, and its return brings another try.
      reshaped: () => void this.review().catch(() => {}),
    })
  }

  async find(id: string): Promise<ShopBackend | undefined> {
    if (!this.served.has(id) && !this.outgrown.has(id)) {
      const shops = this.directory.selectFrom('shops').select(['id', 'format']).where('id', '=', id)
      for (const shop of await shops.execute().catch(refuseIfDown)) this.take(shop)
    }
    if (this.outgrown.has(id)) throw refusal('sharing.hubOutdated')
    return this.served.get(id)?.shop
  }

  async checkHealth(): Promise<void> {
    const { rows } = await sql<{ is_standby: boolean }>`select pg_is_in_recovery() as is_standby`.execute(
      this.directory,
    )
    if (rows[0]?.is_standby) throw refusal('sharing.databaseDown')
    if (this.outgrown.size > 0) throw refusal('sharing.hubOutdated')
  }

  async close(): Promise<void> {
    this.isClosed = true
    this.stopListening()
    await Promise.allSettled([...this.served.values()].map(({ stop }) => stop()))
  }

  private async review(): Promise<void> {
    for (const shop of await this.directory.selectFrom('shops').select(['id', 'format']).execute())
      this.take(shop)
    for (const { shop } of this.served.values()) shop.changed()
  }

  private take({ id, format }: { id: string; format: number }): void {
    if (format !== MIGRATIONS.length) {
      this.outgrown.add(id)
      this.served.get(id)?.stop().catch(console.error)
      this.served.delete(id)
    } else if (!this.served.has(id) && !this.isClosed) {
      const shop = postgresShop(this.database, this.directory, id)
      this.served.set(id, { shop, stop: this.service(shop) })
    }
  }
}
