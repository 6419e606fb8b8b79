import { Button } from '@blueprintjs/core'
import type { MessageKey } from '@shared/locales'
import type { ReactElement } from 'react'
import { type UseFormReturn, useWatch } from 'react-hook-form'
import { useTranslator } from '../../../app/translator'
import { useShortcut } from '../../../ui/use-shortcut'
import { History } from '../detail/History'
import type { OrderDetail } from '../detail/sections'
import { combine } from './combine'
import { type Draft, draftOf } from './draft'
import type { Base } from './draft-store'

const OTHER_NAMES: Partial<Record<keyof Draft, MessageKey>> = {
  items: 'common.product',
  order_discount: 'orders.fields.discount',
  partner_id: 'orders.fields.carrier_name',
}

interface ConflictNoticeProps {
  form: UseFormReturn<Draft>
  base: Base
  detail: OrderDetail
  onCombine(draft: Draft): void
}

/** Someone else changed the order: shows what they did, and lets the user choose where both changed the same. */
export function ConflictNotice({ form, base, detail, onCombine }: ConflictNoticeProps): ReactElement {
  const { t } = useTranslator()
  const mine = useWatch({ control: form.control, compute: (values) => structuredClone(values) })
  const theirs = draftOf(detail)
  const { clashes } = combine(base.draft, mine, theirs, 'mine')
  const choose = (winner: 'mine' | 'theirs') => (): void =>
    onCombine(combine(base.draft, mine, theirs, winner).draft)
  useShortcut('F8', choose('mine'))
  useShortcut('F9', choose('theirs'))
  const fields = clashes
    .map((key) => t(OTHER_NAMES[key] ?? (`orders.fields.${key}` as MessageKey)))
    .join(', ')
  return (
    <div className="notice editor-notice tone-warn" role="alert">
      <div className="grow">
        <b>{t('orders.conflict.title')}</b>{' '}
        {fields ? t('orders.conflict.clashes', { fields }) : t('orders.conflict.kept')}
        <History detail={detail} after={base.last_event_id} />
      </div>
      <div className="notice-buttons">
        <Button text={t(fields ? 'orders.conflict.mine' : 'orders.conflict.both')} onClick={choose('mine')} />
        {fields && <Button text={t('orders.conflict.theirs')} onClick={choose('theirs')} />}
      </div>
    </div>
  )
}
