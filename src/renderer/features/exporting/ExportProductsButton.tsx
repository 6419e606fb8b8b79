import type { ReactElement } from 'react'
import { ExportButton } from './ExportButton'

export function ExportProductsButton(): ReactElement {
  return <ExportButton kind="products" input={(file) => ({ file })} />
}
