import { InputGroup } from '@blueprintjs/core'
import { Barcode } from '@blueprintjs/icons'
import { MAX_SCAN_LENGTH } from '@shared/scanning/scan'
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { useBench } from './bench-store'
import { onArrows } from './use-cursor'

interface CodeEntryProps {
  onMove(by: number): void
  /** Enter, with nothing typed. */
  onChoose(): void
  onType(code: string): unknown
}

export function CodeEntry({ onMove, onChoose, onType }: CodeEntryProps): ReactElement {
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
    onArrows(onMove)(event)
    if (event.key !== 'Enter' || event.repeat) return
    if (code.trim()) onType(code)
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
