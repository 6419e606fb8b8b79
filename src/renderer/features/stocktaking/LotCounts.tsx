import { Button, Dialog, DialogBody, DialogFooter, InputGroup } from '@blueprintjs/core'
import { Layers, Plus } from '@blueprintjs/icons'
import type { ReviewLot } from '@core/stocktaking/review-lots'
import { fullName } from '@shared/catalog/full-name'
import { refusal } from '@shared/failure'
import { parseQuantity } from '@shared/quantity'
import type { ReactElement } from 'react'
import { useFieldArray, useForm } from 'react-hook-form'
import { call } from '../../app/api'
import { parseDay } from '../../app/days'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { FormDialog } from '../../ui/FormDialog'
import { Expiry } from '../lots/expiry'
import type { ReviewRow } from './review'

interface LotsProps {
  row: ReviewRow
  onClose(): void
}

function LotName({ lot }: { lot: ReviewLot }): ReactElement {
  const { t } = useTranslator()
  return (
    <>
      <td>{lot.code ?? <span className="muted">{t('documents.noLot')}</span>}</td>
      <td>{lot.code && <Expiry day={lot.expires_on} />}</td>
    </>
  )
}

function LotsHead(): ReactElement {
  const { t } = useTranslator()
  return (
    <thead>
      <tr>
        <th>{t('lots.lot')}</th>
        <th>{t('lots.expiry')}</th>
        <th className="figure">{t('stocktaking.book')}</th>
        <th className="figure">{t('stocktaking.counted')}</th>
      </tr>
    </thead>
  )
}

export function LotsButton({ row, onClick }: { row: ReviewRow; onClick(): void }): ReactElement {
  const { t } = useTranslator()
  return (
    <Button
      size="small"
      variant={row.lots_differ ? 'outlined' : 'minimal'}
      intent={row.lots_differ ? 'warning' : 'none'}
      icon={<Layers />}
      text={t(row.lots_differ ? 'stocktaking.lots.differ' : 'stocktaking.lots.byLot')}
      onClick={onClick}
    />
  )
}

export function CountedLots({ row, onClose }: LotsProps): ReactElement {
  const { t, quantity } = useTranslator()
  return (
    <Dialog isOpen title={fullName(row.variation)} isCloseButtonShown={false} onClose={onClose}>
      <DialogBody>
        <table className="lines">
          <LotsHead />
          <tbody>
            {row.lots.map((lot) => (
              <tr key={lot.code}>
                <LotName lot={lot} />
                <td className="figure">{quantity(lot.book)}</td>
                <td className="figure">{quantity(lot.counted ?? 0)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </DialogBody>
      <DialogFooter actions={<Button text={t('common.close')} onClick={onClose} />} />
    </Dialog>
  )
}

interface TypedLot {
  /** Absent for one that was found on the shelf. */
  known?: ReviewLot
  code: string
  expiry: string
  counted: string
}

/** Replaces a variation's count with one for each of its lots. */
export function LotCountDialog({ id, row, onClose }: LotsProps & { id: string }): ReactElement {
  const { t, quantity } = useTranslator()
  const { shop } = useSession()
  const typed = row.lots.map(
    (known): TypedLot => ({
      known,
      code: known.code ?? '',
      expiry: '',
      counted: known.counted === null ? '' : quantity(known.counted),
    }),
  )
  const form = useForm({ defaultValues: { lots: typed } })
  const { fields, append } = useFieldArray({ control: form.control, name: 'lots' })

  async function record({ lots }: { lots: TypedLot[] }): Promise<void> {
    const filled = lots.filter((lot) => lot.known || (lot.code + lot.counted).trim())
    const lines = filled.map(({ known, code, expiry, counted }) => {
      const lot = code.trim() || null
      const pieces = counted.trim() === '' && known?.book === 0 ? 0 : parseQuantity(counted.trim(), shop)
      if (pieces === null || pieces < 0)
        throw refusal('stocktaking.lots.noCount', { lot: lot ?? t('documents.noLot') })
      const expires_on = parseDay(expiry)
      if (expiry.trim() && !expires_on) throw refusal('lots.errors.notADay')
      return { variation_id: row.variation_id, lot, expires_on, quantity: pieces }
    })
    await call('stocktaking.count', { id, lines })
  }

  function input(index: number, field: 'code' | 'expiry' | 'counted', label: string): ReactElement {
    const { ref, ...binding } = form.register(`lots.${index}.${field}`)
    return (
      <InputGroup
        {...binding}
        inputRef={ref}
        aria-label={label}
        autoComplete="off"
        autoFocus={index === 0}
        inputClassName={field === 'counted' ? 'figure' : undefined}
        placeholder={field === 'expiry' ? t('common.dates.example') : undefined}
      />
    )
  }

  return (
    <FormDialog
      title={fullName(row.variation)}
      form={form}
      saveText={t('stocktaking.sheet.take')}
      onSave={record}
      onClose={onClose}
    >
      <table className="lines lot-counts">
        <LotsHead />
        <tbody>
          {fields.map(({ id: key, known }, index) => (
            <tr key={key}>
              {known ? (
                <LotName lot={known} />
              ) : (
                <>
                  <td>{input(index, 'code', t('lots.code'))}</td>
                  <td>{input(index, 'expiry', t('lots.expiry'))}</td>
                </>
              )}
              <td className="figure">{quantity(known?.book ?? 0)}</td>
              <td>{input(index, 'counted', t('stocktaking.counted'))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button
        variant="minimal"
        icon={<Plus />}
        text={t('stocktaking.lots.add')}
        onClick={() => append({ code: '', expiry: '', counted: '' })}
      />
    </FormDialog>
  )
}
