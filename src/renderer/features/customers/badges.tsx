import './customers.css'
import { MISSING_VALUE } from '@shared/display'
import { operatorOf } from '@shared/phone'
import type { ReactElement } from 'react'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Badge, type Tone } from '../../ui/labels'

const TRUSTED_FROM = 80
const DOUBTFUL_FROM = 50

function toneOf(rate: number): Tone {
  if (rate >= TRUSTED_FROM) return 'good'
  return rate >= DOUBTFUL_FROM ? 'warn' : 'bad'
}

export function SuccessRate({ rate }: { rate: number | null }): ReactElement {
  const { t } = useTranslator()
  if (rate === null) return <span className="muted">{MISSING_VALUE}</span>
  return <Badge tone={toneOf(rate)}>{t('customers.percent', { rate })}</Badge>
}

export function Operator({ phone }: { phone: string }): ReactElement | null {
  const operator = operatorOf(phone, useSession().shop.country_code)
  return operator ? <span className="muted">{operator}</span> : null
}

export function CustomerName({ name }: { name: string }): ReactElement {
  const { t } = useTranslator()
  return <span className={name ? 'ellipsis' : 'ellipsis muted'}>{name || t('common.noName')}</span>
}
