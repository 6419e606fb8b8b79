import { Button, Checkbox } from '@blueprintjs/core'
import { Import } from '@blueprintjs/icons'
import { fromWallClock, wallClock } from '@shared/dates'
import { fieldRefusal } from '@shared/failure'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, type ResultOf } from '../../app/api'
import { formatDay, parseDay } from '../../app/days'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { showFailure, showSuccess, showWarning } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import { ExportButton } from '../exporting/ExportButton'
import type { Review } from './review'

const PROBLEMS_SHOWN = 50
const SECOND_MS = 1000

type Counts = ResultOf<'stocktaking.readSheet'>

function SheetDialog({
  review,
  counts,
  onClose,
}: {
  review: Review
  counts: Counts
  onClose(): void
}): ReactElement {
  const { t } = useTranslator()
  const { timezone } = useSession().shop
  const { id, inserted_at } = review.document
  function written(at: number): string {
    const wall = wallClock(at, timezone).toISOString()
    return `${formatDay(wall.slice(0, 10))} ${wall.slice(11, 19)}`
  }
  const form = useForm({ defaultValues: { counted_at: counts.made_at ? written(counts.made_at) : '' } })

  async function record(values: { counted_at: string }): Promise<void> {
    const [day = '', time = ''] = values.counted_at.trim().split(/\s+/)
    const wall = new Date(`${parseDay(day)}T${time.replace(/^\d:/, '0$&')}Z`)
    if (Number.isNaN(wall.getTime())) throw fieldRefusal('counted_at', 'stocktaking.errors.timeFormat')
    const at = fromWallClock(wall, timezone)
    // The field has whole seconds, so the stocktake's first second counts as inside it.
    const counted_at = at > inserted_at - SECOND_MS ? Math.max(at, inserted_at) : at
    const { kept } = await call('stocktaking.count', { id, lines: counts.lines, counted_at })
    if (kept > 0) showWarning(t('stocktaking.sheet.kept', { count: kept }))
    else showSuccess(t('common.saved'))
  }

  const now = (
    <Button
      size="small"
      text={t('stocktaking.sheet.now')}
      onClick={() => form.setValue('counted_at', written(Date.now()))}
    />
  )
  return (
    <FormDialog
      title={t('stocktaking.sheet.read')}
      form={form}
      saveText={t('stocktaking.sheet.take')}
      onSave={record}
      onClose={onClose}
    >
      <p>
        {t('stocktaking.sheet.found', {
          count: new Set(counts.lines.map((line) => line.variation_id)).size,
          blank: counts.blank,
        })}
      </p>
      <TextField
        control={form.control}
        name="counted_at"
        label={t('stocktaking.countedAt')}
        hint={
          <>
            {t('stocktaking.sheet.timeHint')} {now}
          </>
        }
      />
      {counts.problems.length > 0 && (
        <div className="notice tone-warn stocktake-problems">
          <b>{t('stocktaking.sheet.leftOut', { count: counts.problems.length })}</b>
          {counts.problems.slice(0, PROBLEMS_SHOWN).map(({ problem, row, text }) => (
            <div key={row}>{t(`stocktaking.sheet.problems.${problem}`, { row, text })}</div>
          ))}
        </div>
      )}
    </FormDialog>
  )
}

export function SheetCard({ review }: { review: Review }): ReactElement {
  const { t } = useTranslator()
  const { id } = review.document
  const [isBlind, setIsBlind] = useState(false)
  const [counts, setCounts] = useState<Counts>()
  const reading = useAction('stocktaking.readSheet')

  async function read(): Promise<void> {
    const [file] = await call('files.choose', {
      kinds: [{ name: t('stocktaking.sheet.title'), extensions: ['xlsx', 'xls', 'csv'] }],
    })
    const found = file && (await reading.run({ id, file }))
    if (!found) return
    if (found.lines.length + found.problems.length === 0) showWarning(t('stocktaking.errors.nothing'))
    else setCounts(found)
  }

  return (
    <section className="card stocktake-card">
      <Checkbox
        label={t('stocktaking.sheet.blind')}
        checked={isBlind}
        onChange={(event) => setIsBlind(event.target.checked)}
      />
      <ExportButton
        kind="countSheet"
        text={t('stocktaking.sheet.save')}
        input={(file) => ({ id, file, is_blind: isBlind })}
      />
      <Button
        icon={<Import />}
        text={t('stocktaking.sheet.read')}
        loading={reading.isRunning}
        onClick={() => read().catch(showFailure)}
      />
      {counts && <SheetDialog review={review} counts={counts} onClose={() => setCounts(undefined)} />}
    </section>
  )
}
