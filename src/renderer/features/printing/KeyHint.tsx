import type { ReactElement } from 'react'

/** The key that presses the button which it is written on. */
export function KeyHint({ keys }: { keys: string }): ReactElement {
  return (
    <span aria-hidden="true">
      <kbd className="print-key">{keys}</kbd>
    </span>
  )
}
