import { Button, Menu, MenuItem, PopoverNext } from '@blueprintjs/core'
import { CaretDown, Print } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { DROPDOWN } from '../../ui/dropdown'
import { useAction } from '../../ui/use-action'

export function PrintButton({ orderIds }: { orderIds: readonly string[] }): ReactElement {
  const { t } = useTranslator()
  const print = useAction('printing.print')
  const menu = (
    <Menu>
      {(['label', 'receipt'] as const).map((template) => (
        <MenuItem
          key={template}
          text={t(`printing.templates.${template}`)}
          onClick={() => print.run({ template, order_ids: [...orderIds] })}
        />
      ))}
    </Menu>
  )
  return (
    <PopoverNext {...DROPDOWN} content={menu}>
      <Button
        icon={<Print />}
        endIcon={<CaretDown />}
        text={t('printing.print')}
        disabled={orderIds.length === 0}
      />
    </PopoverNext>
  )
}
