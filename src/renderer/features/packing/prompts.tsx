import { OVERRIDE_REASONS, PARK_REASONS } from '@shared/packing'
import { type ReactElement, useId, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { QuantityInput } from '../../ui/NumberInput'
import { useScanCommand } from '../scanning/use-scan'
import { benchActions } from './bench-store'
import { KeyButton } from './KeyButton'
import { type Cursor, onArrows, useCursor } from './use-cursor'

interface ReasonsProps<Reason> {
  reasons: readonly Reason[]
  cursor: Cursor<Reason>
  textOf(reason: Reason): string
  /** Where there is no field to hold the focus. */
  takesFocus?: boolean
}

function Reasons<Reason extends string>({
  reasons,
  cursor,
  textOf,
  takesFocus,
}: ReasonsProps<Reason>): ReactElement {
  const { t } = useTranslator()
  return (
    <fieldset className="pack-reasons" aria-label={t('packing.reason')}>
      {reasons.map((reason) => (
        <label key={reason}>
          <input
            type="radio"
            name="reason"
            ref={takesFocus && reason === cursor.selected ? focus : undefined}
            checked={reason === cursor.selected}
            onChange={() => cursor.select(reason)}
          />
          {textOf(reason)}
        </label>
      ))}
    </fieldset>
  )
}

function focus(element: HTMLElement | null): void {
  element?.focus()
}

function Cancel(): ReactElement {
  const { t } = useTranslator()
  return (
    <KeyButton shortcut="Escape" command="clear" text={t('common.cancel')} onPress={benchActions.dismiss} />
  )
}

const COUNT_REASONS = OVERRIDE_REASONS.filter((reason) => reason !== 'typed_code')

/** Asks how much went into the box without being scanned piece by piece, and why. */
export function CountPrompt({ missing, isScanned }: { missing: number; isScanned: boolean }): ReactElement {
  const { t } = useTranslator()
  const id = useId()
  const [quantity, setQuantity] = useState<number | null>(missing)
  const reasons = useCursor(COUNT_REASONS, String, isScanned ? COUNT_REASONS.indexOf('in_bulk') : 0)
  const confirm = (): unknown =>
    quantity && reasons.selected && benchActions.enterCount(quantity, reasons.selected)
  useScanCommand('count', confirm)
  return (
    <form
      className="pack-entry is-prompt tone-warn"
      onKeyDown={onArrows(reasons.move)}
      onSubmit={(event) => {
        event.preventDefault()
        confirm()
      }}
    >
      <label htmlFor={id} className="grow">
        {t('packing.howMany')}
        <small>{quantity ? t('packing.howManyHint') : t('errors.notAQuantity', { example: 1.5 })}</small>
      </label>
      <QuantityInput id={id} size="large" autoFocus value={quantity} onValueChange={setQuantity} />
      <Reasons
        reasons={COUNT_REASONS}
        cursor={reasons}
        textOf={(reason) => t(`packing.overrideReasons.${reason}`)}
      />
      <Cancel />
      <input type="submit" hidden />
    </form>
  )
}

const PARK_CHOICES = [...PARK_REASONS, 'later'] as const

/** Asks why the open order cannot be finished. */
export function ParkPrompt(): ReactElement {
  const { t } = useTranslator()
  const reasons = useCursor(PARK_CHOICES, String)
  const { selected = 'later' } = reasons
  const confirm = (): Promise<void> =>
    selected === 'later' ? benchActions.setAside() : benchActions.park(selected)
  useScanCommand('park', confirm)
  return (
    <form
      className="pack-entry is-prompt tone-warn"
      onKeyDown={onArrows(reasons.move)}
      onSubmit={(event) => {
        event.preventDefault()
        void confirm()
      }}
    >
      <div className="pack-question grow">
        {t('packing.whyPark')}
        <small>{t(selected === 'later' ? 'packing.setAsideHint' : 'packing.whyParkHint')}</small>
      </div>
      <Reasons
        reasons={PARK_CHOICES}
        cursor={reasons}
        textOf={(reason) => t(`packing.parkReasons.${reason}`)}
        takesFocus
      />
      <Cancel />
      <input type="submit" hidden />
    </form>
  )
}
