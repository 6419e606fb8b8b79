import type { ReactElement } from 'react'

export function FirstRun(): ReactElement | null {
  return null
}
