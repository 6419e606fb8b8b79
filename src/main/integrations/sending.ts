import { allowedOrigins } from '@core/webhooks/hosts'
import type { WebhookSender } from '@hub/api/webhooks/sender'
import type { Endpoint } from '@shared/rpc'
import type { Writer } from '../db/writer'
import { secretsOf } from '../secrets'

const WAKING_TABLES = ['allowed_hosts', 'webhooks', 'webhook_deliveries']

/** Sends a desktop's webhooks for as long as it is its shop's authority. A shop without any loads no sender. */
export class DesktopWebhooks {
  private sender: WebhookSender | undefined
  private unsubscribe: (() => void) | undefined
  private turn: Promise<void> = Promise.resolve()

  constructor(
    private readonly folder: string,
    private readonly writer: Writer,
    private readonly subscribe: Endpoint['subscribe'],
  ) {}

  start(): void {
    if (this.unsubscribe) return
    this.unsubscribe = this.subscribe((event) => {
      if (event.type !== 'changed') return
      const isDeposed = this.sender && !this.writer.standing.isAuthority
      if (isDeposed || event.tables.some((table) => WAKING_TABLES.includes(table))) this.review()
    })
    this.review()
  }

  async stop(): Promise<void> {
    this.unsubscribe?.()
    await this.turn
    await this.sender?.stop()
  }

  private review(): void {
    this.turn = this.turn.then(() => this.follow()).catch(console.error)
  }

  private async follow(): Promise<void> {
    const { writer } = this
    if (!writer.standing.isAuthority) {
      await this.sender?.stop()
      this.sender = undefined
    } else if (this.sender) this.sender.wake()
    else if ((await allowedOrigins(writer.db)).size > 0) this.sender = await this.startSender()
  }

  private async startSender(): Promise<WebhookSender> {
    const { writer } = this
    const { startWebhookSender } = await import('@hub/api/webhooks/sender')
    return startWebhookSender(
      {
        kind: 'desktop',
        read: (work) => work(writer.db),
        write: (work) =>
          writer.write((tx) => {
            if (!writer.standing.isAuthority) throw new Error('This computer no longer decides for the shop')
            return work(tx)
          }),
      },
      secretsOf(this.folder),
    )
  }
}
