import type { ReactElement } from 'react'

export function ScannerBanner(): ReactElement | null {
  return null
}
