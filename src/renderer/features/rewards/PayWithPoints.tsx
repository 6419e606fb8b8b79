import './rewards.css'
import { Button, FormGroup } from '@blueprintjs/core'
import { mostPoints } from '@shared/points'
import { type ReactElement, type Ref, useId } from 'react'
import { type ResultOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { QuantityInput } from '../../ui/NumberInput'

interface Buyer {
  phone: string
  /** The order that is being edited. */
  orderId?: string
}

interface PayWithPointsProps extends Buyer {
  /** `payableByPoints` of the order's totals. */
  goodsValue: number
  /** Null while the text is no number. */
  points: number | null
  onChange(points: number | null): void
  /** The shop's refusal. */
  error?: string
  disabled?: boolean
  inputRef?: Ref<HTMLInputElement>
}

/** Null or undefined where points pay for nothing. */
export function useSpendable({ phone, orderId }: Buyer): ResultOf<'points.spendable'> | undefined {
  return useRead('points.spendable', { phone, order_id: orderId }, { keepPrevious: true }).data
}

/** It shows only for a buyer who has points, and says at once why a number cannot be taken. */
export function PayWithPoints(props: PayWithPointsProps): ReactElement | null {
  const { goodsValue, points, onChange, error, disabled, inputRef } = props
  const { t } = useTranslator()
  const id = useId()
  const spendable = useSpendable(props)
  if (points === 0 && !spendable?.balance) return null
  const { balance = 0, point_value = 0 } = spendable ?? {}
  const allowed = spendable ? mostPoints(goodsValue, spendable) : 0
  const most = Math.min(balance, allowed)

  function problem(): string | undefined {
    if (disabled || spendable === undefined) return undefined
    if (points === null || !Number.isInteger(points) || points < 0) return t('errors.notAWholeNumber')
    if (!spendable) return t('rewards.paying.notOffered')
    if (points > balance) return t('rewards.points.tooFew', { balance })
    return points > allowed ? t('rewards.paying.tooMany', { most: allowed }) : error
  }

  const trouble = problem()
  const hint = t('rewards.paying.has', { balance, amount: point_value })
  return (
    <FormGroup
      className="pay-with-points"
      label={t('rewards.paying.label')}
      labelFor={id}
      intent={trouble ? 'danger' : 'none'}
      helperText={trouble ? <span role="alert">{trouble}</span> : hint}
    >
      <div className="row">
        <QuantityInput
          id={id}
          fill
          inputRef={inputRef}
          value={points}
          disabled={disabled}
          intent={trouble ? 'danger' : 'none'}
          onValueChange={onChange}
        />
        <Button
          text={t('rewards.paying.useMost', { points: most })}
          disabled={disabled || points === most}
          onClick={() => onChange(most)}
        />
      </div>
    </FormGroup>
  )
}
