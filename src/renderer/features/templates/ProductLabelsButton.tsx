import { Button } from '@blueprintjs/core'
import { Barcode } from '@blueprintjs/icons'
import type { VariationView } from '@core/catalog/views'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { type Listed, ProductLabelsDialog } from './ProductLabelsDialog'

/** For one variation, as an icon, or for a choice among those of a list. */
export function ProductLabelsButton({
  variation,
  listed,
}: {
  variation?: VariationView
  listed?: Listed
}): ReactElement {
  const action = useTranslator().t('templates.labels.action')
  const [isOpen, setIsOpen] = useState(false)
  const look = variation
    ? ({ variant: 'minimal', title: action, 'aria-label': action } as const)
    : { text: action }
  return (
    <>
      <Button {...look} icon={<Barcode />} disabled={listed?.count === 0} onClick={() => setIsOpen(true)} />
      {isOpen && <ProductLabelsDialog first={variation} listed={listed} onClose={() => setIsOpen(false)} />}
    </>
  )
}
