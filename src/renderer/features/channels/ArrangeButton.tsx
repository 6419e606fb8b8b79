import { Button } from '@blueprintjs/core'
import { Shop } from '@blueprintjs/icons'
import { BOOKING_CHANNELS } from '@shared/connectors/channels'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'

/** Among the bulk actions of a shop that has connected a marketplace. */
export function ArrangeButton({ orderIds }: { orderIds: string[] }): ReactElement | null {
  const { t } = useTranslator()
  const [isAsking, setIsAsking] = useState(false)
  const arrange = useAction('channels.arrange')
  const channels = useRead('connections.active', { kind: 'channel' }).data ?? []
  if (!channels.some(({ service }) => BOOKING_CHANNELS.includes(service))) return null

  async function run(): Promise<void> {
    const queued = await arrange.run({ order_ids: orderIds })
    if (queued) showSuccess(t('channels.queued', queued))
  }

  const label = t('channels.order.arrangeMany')
  return (
    <>
      <Button
        icon={<Shop />}
        title={label}
        aria-label={label}
        loading={arrange.isRunning}
        onClick={() => setIsAsking(true)}
      />
      {isAsking && (
        <Confirm
          question={t('channels.order.arrangeQuestion', { count: orderIds.length })}
          action={t('channels.order.arrange')}
          onConfirm={run}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  )
}
