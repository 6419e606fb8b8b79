import { Button } from '@blueprintjs/core'
import { Cross } from '@blueprintjs/icons'
import type { ListingPush } from '@shared/channels'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { call } from '../../app/api'
import { useMay } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { showFailure, showSuccess } from '../../ui/toasts'

export function ListingActions({
  listingIds: listing_ids,
  onDone,
}: {
  listingIds: string[]
  onDone(): void
}): ReactElement {
  const { t } = useTranslator()
  const [sending, setSending] = useState<ListingPush>()
  const mayAdd = useMay([Can.ManageProducts, Can.CreateProducts])
  const count = listing_ids.length

  function finish(work: Promise<unknown>): void {
    work.then(onDone, showFailure)
  }

  const send = (kind: ListingPush): void =>
    finish(
      call('channels.sendListings', { listing_ids, kind }).then((queued) =>
        showSuccess(t('channels.queued', queued)),
      ),
    )
  const add = (): void =>
    finish(
      call('channels.addToCatalogue', { listing_ids }).then((added) =>
        showSuccess(t('channels.listings.added', added)),
      ),
    )
  const pause = (is_paused: boolean): void =>
    finish(call('channels.pauseListings', { listing_ids, is_paused }))

  return (
    <div className="filter-bar listing-actions">
      <Button
        variant="minimal"
        icon={<Cross />}
        aria-label={t('orders.list.clearSelection')}
        onClick={onDone}
      />
      <b className="grow">{t('channels.listings.selected', { count })}</b>
      {mayAdd && <Button text={t('channels.listings.add')} onClick={add} />}
      <Button text={t('channels.listings.pause')} onClick={() => pause(true)} />
      <Button text={t('channels.listings.resume')} onClick={() => pause(false)} />
      <Button text={t('channels.listings.sendPrice')} onClick={() => setSending('price')} />
      <Button intent="primary" text={t('channels.listings.sendStock')} onClick={() => setSending('stock')} />
      {sending && (
        <Confirm
          question={t(`channels.listings.sendQuestion.${sending}`, { count })}
          action={t(sending === 'stock' ? 'channels.listings.sendStock' : 'channels.listings.sendPrice')}
          onConfirm={() => send(sending)}
          onClose={() => setSending(undefined)}
        />
      )}
    </div>
  )
}
