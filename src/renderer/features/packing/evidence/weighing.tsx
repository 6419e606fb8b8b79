import { MAX_PARCEL_GRAMS } from '@shared/packing'
import { type ReactElement, useEffect, useId, useState } from 'react'
import { create } from 'zustand'
import { call } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { QuantityInput } from '../../../ui/NumberInput'
import { showFailure } from '../../../ui/toasts'
import { useScale, useWeights } from '../../scanning/use-scale'
import { useBench } from '../bench-store'
import { KeyButton } from '../KeyButton'

interface Weighing {
  /** The parcel just packed, until another order is opened. */
  packingId?: string
  grams?: number
  /** Typed, skipped or taken off the scale: whatever the scale reads next is something else. */
  isOver?: boolean
}

export const useWeighing = create<Weighing>(() => ({}))

useBench.subscribe(({ parcel, verdict }, before) => {
  if (verdict === before.verdict) return
  if (verdict.kind === 'packed') useWeighing.setState({ packingId: verdict.packingId }, true)
  else if (parcel && useWeighing.getState().packingId) useWeighing.setState({}, true)
})

export function weighAgain(): void {
  useWeighing.setState({ grams: undefined, isOver: false })
}

async function record(packing_id: string, grams: number, weighed_by: 'scale' | 'hand'): Promise<void> {
  await call('packing.weigh', { packing_id, weight_grams: grams, weighed_by })
  if (useWeighing.getState().packingId !== packing_id) return
  useWeighing.setState(weighed_by === 'hand' ? { grams, isOver: true } : { grams })
}

function isWeight(grams: number | null): grams is number {
  return grams !== null && Number.isInteger(grams) && grams > 0 && grams <= MAX_PARCEL_GRAMS
}

/** A box is often filled and taped on the scale, so the weight follows it until the parcel is lifted off. */
export function ScaleReader(): null {
  const { packingId, grams, isOver } = useWeighing()
  const onScale = Math.round(useScale() ?? 0)
  const isEmpty = Object.values(useWeights()).every((weight) => weight.grams <= 0)
  useEffect(() => {
    if (packingId && !useWeighing.getState().isOver && isWeight(onScale))
      record(packingId, onScale, 'scale').catch(showFailure)
  }, [packingId, onScale])
  useEffect(() => {
    if (grams && isEmpty && !isOver) useWeighing.setState({ isOver: true })
  }, [grams, isEmpty, isOver])
  return null
}

export function WeightPrompt({ packingId }: { packingId: string }): ReactElement {
  const { t } = useTranslator()
  const id = useId()
  const [grams, setGrams] = useState<number | null>(0)
  return (
    <form
      className="pack-entry is-prompt tone-accent"
      onSubmit={(event) => {
        event.preventDefault()
        if (isWeight(grams)) record(packingId, grams, 'hand').catch(showFailure)
      }}
    >
      <label htmlFor={id} className="grow">
        {t('packing.weight.ask')}
        <small>{t(grams === 0 || isWeight(grams) ? 'packing.weight.hint' : 'packing.weight.invalid')}</small>
      </label>
      <QuantityInput id={id} size="large" autoFocus value={grams} onValueChange={setGrams} />
      <KeyButton
        shortcut="Escape"
        command="clear"
        text={t('packing.weight.skip')}
        onPress={() => useWeighing.setState({ isOver: true })}
      />
    </form>
  )
}

export function ParcelWeight({ packingId }: { packingId: string | undefined }): ReactElement | null {
  const { t } = useTranslator()
  const grams = useWeighing((weighing) => (weighing.packingId === packingId ? weighing.grams : undefined))
  return grams ? <div className="pack-count figure">{t('packing.weight.grams', { grams })}</div> : null
}
