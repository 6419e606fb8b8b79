import { Button } from '@blueprintjs/core'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { useExport } from '../exporting/use-export'

export function SupportBundleButton(): ReactElement {
  const { t } = useTranslator()
  const { save } = useExport('exports.supportBundle')
  return (
    <Button
      text={t('faults.support.action')}
      onClick={() => save('sampan-support', ['zip'], (file) => ({ file }))}
    />
  )
}
