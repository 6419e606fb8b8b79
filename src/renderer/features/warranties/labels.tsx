import type { WarrantyRow } from '@core/warranties/read'
import { WarrantyStatus } from '@shared/warranties'
import type { ReactElement } from 'react'
import { formatDay } from '../../app/days'
import { useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Badge, type Tone } from '../../ui/labels'

const TONES: Record<WarrantyStatus, Tone> = {
  [WarrantyStatus.New]: 'plain',
  [WarrantyStatus.Fixing]: 'warn',
  [WarrantyStatus.Fixed]: 'accent',
  [WarrantyStatus.SentToCustomer]: 'moving',
  [WarrantyStatus.CustomerReceived]: 'good',
  [WarrantyStatus.Canceled]: 'bad',
}

export function WarrantyBadge({ status }: { status: WarrantyStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{useTranslator().t(`warranties.statuses.${status}`)}</Badge>
}

export function PromisedDay({ row: { promised_on, status } }: { row: WarrantyRow }): ReactElement | null {
  const { t } = useTranslator()
  const today = useToday()
  if (!promised_on) return null
  const day = formatDay(promised_on)
  const isUnfixed = status === WarrantyStatus.New || status === WarrantyStatus.Fixing
  return isUnfixed && promised_on < today ? (
    <b className="text-bad">{t('warranties.late', { day })}</b>
  ) : (
    <span className="digits">{day}</span>
  )
}
