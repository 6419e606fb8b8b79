import './lots.css'
import { Button, Menu, MenuItem, PopoverNext } from '@blueprintjs/core'
import { Layers } from '@blueprintjs/icons'
import type { GoodsLine } from '@core/goods/tables'
import type { Translate } from '@shared/translator'
import { type FormEvent, type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useRead } from '../../app/api'
import { formatDay, parseDay } from '../../app/days'
import { useTranslator } from '../../app/translator'
import { DROPDOWN } from '../../ui/dropdown'
import { TextField } from '../../ui/form'
import type { LineColumn } from '../goods/LinesGrid'
import { Expiry, ExpiryField } from './expiry'

type Named = Pick<GoodsLine, 'lot' | 'expires_on'>
type Line = Named & Pick<GoodsLine, 'variation_id'>

interface LotCellProps {
  line: Line
  warehouseId: string
  onChoose(named: Named): void
}

function lotText({ lot, expires_on }: Named): string {
  return [lot, expires_on && formatDay(expires_on)].filter(Boolean).join(' · ')
}

function LotChoice({ line, warehouseId, onChoose }: LotCellProps): ReactElement {
  const { t, quantity } = useTranslator()
  const { data } = useRead('lots.ofVariation', { variation_id: line.variation_id, warehouse_id: warehouseId })
  const { control, handleSubmit } = useForm({
    defaultValues: { lot: line.lot ?? '', expiry: formatDay(line.expires_on ?? '') },
  })

  function submit(event: FormEvent): void {
    // The document's own form lies around this one.
    event.stopPropagation()
    handleSubmit(({ lot, expiry }) => onChoose({ lot: lot.trim() || null, expires_on: parseDay(expiry) }))(
      event,
    )
  }

  return (
    <form className="lot-choice" onSubmit={submit}>
      <TextField control={control} name="lot" label={t('lots.code')} hint={t('lots.lineHint')} autoFocus />
      <ExpiryField control={control} name="expiry" />
      {Boolean(data?.lots.length) && (
        <Menu aria-label={t('lots.tabs.held')}>
          {data?.lots.map(({ id, code, expires_on, quantity: held }) => (
            <MenuItem
              key={id}
              text={`${code} × ${quantity(held)}`}
              labelElement={<Expiry day={expires_on} />}
              onClick={() => onChoose({ lot: code, expires_on })}
            />
          ))}
        </Menu>
      )}
      <Button type="submit" intent="primary" text={t('common.dates.apply')} />
    </form>
  )
}

function LotCell(props: LotCellProps): ReactElement {
  const { t } = useTranslator()
  // Undefined until the first click: a popover on every line would slow the scrolling of a long document.
  const [isOpen, setIsOpen] = useState<boolean>()
  const text = lotText(props.line)

  function choose(named: Named): void {
    setIsOpen(false)
    props.onChoose(named)
  }

  const button = (
    <Button
      fill
      variant="minimal"
      alignText="start"
      ellipsizeText
      icon={text ? undefined : <Layers />}
      text={props.line.lot ?? (text || undefined)}
      title={text || t('lots.choose')}
      aria-label={t('lots.choose')}
      onClick={isOpen === undefined ? () => setIsOpen(true) : undefined}
    />
  )
  if (isOpen === undefined) return button
  return (
    <PopoverNext
      {...DROPDOWN}
      fill
      isOpen={isOpen}
      onInteraction={setIsOpen}
      content={<LotChoice {...props} onChoose={choose} />}
    >
      {button}
    </PopoverNext>
  )
}

/** While no line names a lot it takes the room of one button, and none if it cannot be edited. */
export function lotColumn<One extends Line>(
  t: Translate,
  lines: readonly One[],
  warehouseId: string,
  onChange?: (line: One, named: Named) => void,
): LineColumn<One> | undefined {
  const isUsed = lines.some((line) => line.lot || line.expires_on)
  if (!isUsed && !onChange) return undefined
  return {
    id: 'lot',
    title: t('lots.lot'),
    width: isUsed ? 112 : 48,
    render: (line) =>
      onChange ? (
        <LotCell line={line} warehouseId={warehouseId} onChoose={(named) => onChange(line, named)} />
      ) : (
        <span title={lotText(line)}>{line.lot ?? lotText(line)}</span>
      ),
  }
}
