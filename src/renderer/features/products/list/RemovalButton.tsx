import { Button } from '@blueprintjs/core'
import { Can } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../../app/api'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { showSuccess } from '../../../ui/toasts'
import { useAction } from '../../../ui/use-action'

interface RemovalButtonProps {
  productIds: string[]
  /** Of the one product. */
  name?: string
  onDone?(): void
}

/** Removes whole products, or brings them back if all are removed. */
export function RemovalButton({
  productIds: product_ids,
  name,
  onDone,
}: RemovalButtonProps): ReactElement | null {
  const { t } = useTranslator()
  const mayRemove = useMay(Can.DeleteProducts)
  const { data: preview } = useRead(
    'catalog.previewRemoval',
    { product_ids },
    { enabled: mayRemove, keepPrevious: true },
  )
  const removing = useAction('catalog.removeProducts')
  const restoring = useAction('catalog.restoreProducts')
  const [isAsking, setIsAsking] = useState(false)
  if (!mayRemove || !preview) return null

  const things = name ? `“${name}”` : t('catalogue.productCount', { count: product_ids.length })
  async function run(what: 'removed' | 'restored'): Promise<void> {
    if (!(await (what === 'removed' ? removing : restoring).run({ product_ids }))) return
    showSuccess(t(`removal.${what}`, { things }))
    onDone?.()
  }

  if (preview.removed === product_ids.length)
    return <Button text={t('removal.restore')} onClick={() => run('restored')} />
  const question = [
    t('removal.question', { things }),
    preview.on_hand !== 0 && t('removal.hasStock', preview),
    preview.reserved !== 0 && t('removal.hasOrders', preview),
  ]
  return (
    <>
      <Button
        variant="minimal"
        intent="danger"
        text={t('removal.remove')}
        onClick={() => setIsAsking(true)}
      />
      {isAsking && (
        <Confirm
          question={question.filter(Boolean).join(' ')}
          action={t('removal.remove')}
          onConfirm={() => run('removed')}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  )
}
