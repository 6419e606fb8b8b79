import type { ReactElement } from 'react'

const QUIET_MODULES = 10
const HEIGHT_MODULES = 26

/** A barcode from the widths of its bars and gaps, in turn. */
export function Bars({ widths }: { widths: number[] }): ReactElement {
  let x = QUIET_MODULES
  let path = ''
  for (const [index, width] of widths.entries()) {
    if (index % 2 === 0) path += `M${x} 0h${width}v${HEIGHT_MODULES}h-${width}z`
    x += width
  }
  return (
    <svg viewBox={`0 0 ${x + QUIET_MODULES} ${HEIGHT_MODULES}`} aria-hidden="true">
      <path d={path} />
    </svg>
  )
}
