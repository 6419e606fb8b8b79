import { Button } from '@blueprintjs/core'
import { Cross, Duplicate, GitMerge, Tag, Tick } from '@blueprintjs/icons'
import { sum } from '@shared/arithmetic'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../../../app/api'
import { useSession } from '../../../../app/session'
import { useTranslator } from '../../../../app/translator'
import { ProgressLine } from '../../../../ui/ProgressLine'
import { showFailure } from '../../../../ui/toasts'
import { PrintButton } from '../../../printing/PrintButton'
import type { OrderColumn } from '../columns'
import { select } from '../list-state'
import { copyOrders } from './copy-orders'
import { MergeDialog, TagDialog } from './dialogs'
import { AssignMenu, MoveMenu } from './menus'
import { mergeableGroups, runBulk, useBulkState } from './run-bulk'

interface BulkBarProps {
  orderIds: string[]
  columns: readonly OrderColumn[]
}

function Actions({ orderIds, columns }: BulkBarProps): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  const [dialog, setDialog] = useState<'tag' | 'merge'>()
  const facts = useRead('orders.selection', { order_ids: orderIds }, { keepPrevious: true })
  const orders = facts.data ?? []
  const groups = facts.isPlaceholderData ? [] : mergeableGroups(orders)
  const close = (): void => setDialog(undefined)
  return (
    <>
      <Button
        variant="minimal"
        icon={<Cross />}
        aria-label={t('orders.list.clearSelection')}
        onClick={() => select([])}
      />
      <b>{t('orders.list.selected', { count: orderIds.length })}</b>
      <span className="muted grow ellipsis">
        {t('orders.list.selectedCod', { cod: sum(orders, (order) => order.cod) })}
      </span>
      <Button
        intent="primary"
        icon={<Tick />}
        text={t('orderList.bulk.confirm')}
        onClick={() => runBulk(orderIds, { type: 'confirm' })}
      />
      <MoveMenu orders={orders} isStale={facts.isPlaceholderData} />
      <AssignMenu orderIds={orderIds} />
      <Button icon={<Tag />} text={t('orderList.bulk.tag')} onClick={() => setDialog('tag')} />
      <Button
        icon={<GitMerge />}
        text={t('orderList.bulk.merge')}
        title={t('orderList.bulk.mergeNeeds')}
        disabled={groups.length === 0}
        onClick={() => setDialog('merge')}
      />
      <Button
        icon={<Duplicate />}
        text={t('orderList.bulk.copy')}
        onClick={() => copyOrders(orderIds, columns, shop.group_separator).catch(showFailure)}
      />
      <PrintButton orderIds={orderIds} />
      {dialog === 'tag' && <TagDialog orderIds={orderIds} onClose={close} />}
      {dialog === 'merge' && <MergeDialog groups={groups} onClose={close} />}
    </>
  )
}

/** What can be done to the selected orders, or how far that has got. */
export function BulkBar(props: BulkBarProps): ReactElement {
  const progress = useBulkState((state) => state.progress)
  return (
    <div className="bulk-bar">
      {progress ? (
        <ProgressLine
          progress={{ step: 'orderList.bulk.working', ...progress }}
          onCancel={() => useBulkState.setState({ isCancelled: true })}
        />
      ) : (
        <Actions {...props} />
      )}
    </div>
  )
}
