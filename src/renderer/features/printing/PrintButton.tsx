import { Button, type ButtonProps, Menu, MenuItem, PopoverNext } from '@blueprintjs/core'
import { CaretDown, Print } from '@blueprintjs/icons'
import type { PrintRequest } from '@shared/print-requests'
import { ORDER_TEMPLATES } from '@shared/printing'
import { type ReactElement, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { DROPDOWN } from '../../ui/dropdown'
import { PreviewDialog } from './PreviewDialog'

type PrintButtonProps = Pick<ButtonProps, 'text' | 'intent' | 'size' | 'variant' | 'disabled'> &
  ({ orderIds: readonly string[] } | { request: PrintRequest })

/** Opens the preview of one document, or offers every document of some orders. */
export function PrintButton(props: PrintButtonProps): ReactElement {
  const { t } = useTranslator()
  // The subject is fixed when the preview opens: a list's selection may change underneath it.
  const [shown, setShown] = useState<PrintRequest>()
  const { text = t('printing.print'), intent, size, variant, disabled } = props
  const look = { icon: <Print />, text, intent, size, variant, disabled }
  return (
    <>
      {'request' in props ? (
        <Button {...look} onClick={() => setShown(props.request)} />
      ) : (
        <PopoverNext
          {...DROPDOWN}
          content={
            <Menu>
              {ORDER_TEMPLATES.map((template) => (
                <MenuItem
                  key={template}
                  text={t(`printing.templates.${template}`)}
                  onClick={() => setShown({ template, order_ids: [...props.orderIds] })}
                />
              ))}
            </Menu>
          }
        >
          <Button {...look} endIcon={<CaretDown />} disabled={disabled || props.orderIds.length === 0} />
        </PopoverNext>
      )}
      {shown && <PreviewDialog request={shown} onClose={() => setShown(undefined)} />}
    </>
  )
}
