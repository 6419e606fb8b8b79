import { Classes } from '@blueprintjs/core'
import { useEffect, useEffectEvent } from 'react'

/** Only keys that no scanner sends by itself, so that a scanned code never sets off an action. */
type Shortcut = 'Escape' | `F${number}` | `Ctrl+${string}`

function isOverlayOpen(): boolean {
  const parts = [Classes.DIALOG, Classes.POPOVER].map(
    (part) => `.${Classes.OVERLAY_OPEN} .${part}:not(.${Classes.TOOLTIP})`,
  )
  return document.querySelector(parts.join(',')) !== null
}

/** A key for the whole page, except while a dialog or menu is open. Ctrl is Cmd on a Mac. */
export function useShortcut(shortcut: Shortcut, action: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const pressed = `${event.ctrlKey || event.metaKey ? 'Ctrl+' : ''}${event.key}`
    if (pressed.toLowerCase() !== shortcut.toLowerCase() || event.defaultPrevented || isOverlayOpen()) return
    event.preventDefault()
    action()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event)
    document.addEventListener('keydown', listener)
    return () => document.removeEventListener('keydown', listener)
  }, [])
}
