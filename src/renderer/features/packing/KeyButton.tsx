import { Button } from '@blueprintjs/core'
import type { ReactElement } from 'react'
import { useShortcut } from '../../ui/use-shortcut'

interface KeyButtonProps {
  shortcut: 'Escape' | `F${number}`
  text: string
  disabled?: boolean
  onPress(): unknown
}

/** A button with its key written on it. A click leaves the focus where it was. */
export function KeyButton({ shortcut, text, disabled, onPress }: KeyButtonProps): ReactElement {
  useShortcut(shortcut, () => disabled || onPress())
  return (
    <Button
      size="large"
      disabled={disabled}
      aria-keyshortcuts={shortcut}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onPress()}
    >
      <kbd className="pack-key">{shortcut === 'Escape' ? 'Esc' : shortcut}</kbd> {text}
    </Button>
  )
}
