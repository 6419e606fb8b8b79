import type { ReactElement } from 'react'

export function PrintBanner(): ReactElement | null {
  return null
}
