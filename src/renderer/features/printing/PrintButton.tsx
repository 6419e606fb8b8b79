import { Button, Menu, MenuItem, PopoverNext } from '@blueprintjs/core'
import { CaretDown, Print } from '@blueprintjs/icons'
import { ORDER_TEMPLATES, type OrderTemplate } from '@shared/printing'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { DROPDOWN } from '../../ui/dropdown'
import { PreviewDialog } from './PreviewDialog'

export function PrintButton({ orderIds }: { orderIds: readonly string[] }): ReactElement {
  const { t } = useTranslator()
  // The orders are fixed when the preview opens: a list's selection may change underneath it.
  const [request, setRequest] = useState<{ template: OrderTemplate; orderIds: string[] }>()
  const menu = (
    <Menu>
      {ORDER_TEMPLATES.map((template) => (
        <MenuItem
          key={template}
          text={t(`printing.templates.${template}`)}
          onClick={() => setRequest({ template, orderIds: [...orderIds] })}
        />
      ))}
    </Menu>
  )
  return (
    <>
      <PopoverNext {...DROPDOWN} content={menu}>
        <Button
          icon={<Print />}
          endIcon={<CaretDown />}
          text={t('printing.print')}
          disabled={orderIds.length === 0}
        />
      </PopoverNext>
      {request && <PreviewDialog {...request} onClose={() => setRequest(undefined)} />}
    </>
  )
}
