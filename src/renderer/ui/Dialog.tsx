import { Dialog as BlueprintDialog, Classes, type DialogProps } from '@blueprintjs/core'
import type { ReactElement } from 'react'
import { useTranslator } from '../app/translator'

/** For a dialog that shows a ×, which Blueprint names in English and offers no way to rename. */
export function Dialog(props: DialogProps): ReactElement {
  const { t } = useTranslator()
  function nameCloseButton(container: HTMLDivElement | null): void {
    container?.querySelector(`.${Classes.DIALOG_CLOSE_BUTTON}`)?.setAttribute('aria-label', t('common.close'))
  }
  return <BlueprintDialog {...props} containerRef={nameCloseButton} />
}
