import { InputGroup } from '@blueprintjs/core'
import { Barcode } from '@blueprintjs/icons'
import { MAX_SCAN_LENGTH } from '@shared/scanning/scan'
import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { QuantityInput } from '../../ui/NumberInput'
import { benchActions, useBench } from './bench-store'
import { KeyButton } from './KeyButton'

interface CodeEntryProps {
  onMove(by: number): void
  /** Enter, with nothing typed. */
  onChoose(): void
}

export function CodeEntry({ onMove, onChoose }: CodeEntryProps): ReactElement {
  const { t } = useTranslator()
  const [code, setCode] = useState('')
  const input = useRef<HTMLInputElement>(null)

  // A stray click takes the focus away, and the next scan brings the arrow keys and Enter back.
  useEffect(
    () =>
      useBench.subscribe((now, before) => {
        if (now.verdict !== before.verdict && !document.activeElement?.closest('[role=dialog]'))
          input.current?.focus()
      }),
    [],
  )

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault()
      onMove(event.key === 'ArrowDown' ? 1 : -1)
    }
    if (event.key !== 'Enter' || event.repeat) return
    if (code.trim()) void benchActions.type(code)
    else onChoose()
    setCode('')
  }

  return (
    <InputGroup
      className="grow"
      size="large"
      inputRef={input}
      autoFocus
      autoComplete="off"
      spellCheck={false}
      leftIcon={<Barcode />}
      maxLength={MAX_SCAN_LENGTH}
      placeholder={t('packing.typeCode')}
      aria-label={t('packing.typeCode')}
      value={code}
      onValueChange={setCode}
      onKeyDown={onKeyDown}
    />
  )
}

/** Asks how much went into the box without being scanned piece by piece. */
export function CountEntry({ missing }: { missing: number }): ReactElement {
  const { t } = useTranslator()
  const id = useId()
  const [quantity, setQuantity] = useState<number | null>(missing)
  return (
    <form
      className="pack-entry is-counting tone-warn"
      onSubmit={(event) => {
        event.preventDefault()
        if (quantity) void benchActions.enterCount(quantity)
      }}
    >
      <label htmlFor={id} className="grow">
        {t('packing.howMany')}
        <small>{quantity ? t('packing.howManyHint') : t('errors.notAQuantity', { example: 1.5 })}</small>
      </label>
      <QuantityInput id={id} size="large" autoFocus value={quantity} onValueChange={setQuantity} />
      <KeyButton shortcut="Escape" text={t('common.cancel')} onPress={benchActions.dismiss} />
    </form>
  )
}
