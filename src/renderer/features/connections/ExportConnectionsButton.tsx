import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { ExportListButton } from '../exporting/ExportButton'

export function ExportConnectionsButton(): ReactElement {
  return (
    <ExportListButton list="connections.list" input={{}} title={useTranslator().t('connections.title')} />
  )
}
