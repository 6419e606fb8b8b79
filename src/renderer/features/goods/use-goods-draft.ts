import type { GoodsView } from '@core/goods/views'
import type { GoodsKind } from '@shared/goods/kinds'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { type UseFormReturn, useForm } from 'react-hook-form'
import {
  blankDraft,
  type DraftLine,
  draftOf,
  type GoodsDraft,
  type GoodsHeading,
  storeDraft,
  storedDraft,
} from './draft'

export interface DraftEditor {
  form: UseFormReturn<GoodsHeading>
  draft: GoodsDraft
  /** Whether anything is unsaved. */
  isDirty: boolean
  changeLines(change: (lines: DraftLine[]) => DraftLine[]): void
  /** Forgets what was typed, and shows the document as it is stored. */
  forget(): void
}

/** What is being typed into a document. It is kept on this computer, and follows the document while untouched. */
export function useGoodsDraft(
  kind: GoodsKind,
  goods: GoodsView | undefined,
  warehouseId: string,
): DraftEditor {
  const slot = goods?.id ?? 'new'
  const saved = (): GoodsDraft => (goods ? draftOf(goods) : blankDraft(warehouseId))
  const [state, setState] = useState(() => {
    const kept = storedDraft(kind, slot)
    return { draft: kept ?? saved(), isDirty: kept !== null }
  })
  // Scans can come faster than renders, and each must build on the one before.
  const latest = useRef(state.draft)
  const form = useForm({ defaultValues: state.draft.heading })

  function edit(change: Partial<GoodsDraft>): void {
    latest.current = { ...latest.current, ...change }
    setState({ draft: latest.current, isDirty: true })
    storeDraft(kind, slot, latest.current)
  }

  function forget(): void {
    storeDraft(kind, slot, null)
    latest.current = saved()
    setState({ draft: latest.current, isDirty: false })
    form.reset(latest.current.heading)
  }

  const onHeading = useEffectEvent(() => edit({ heading: form.getValues() }))
  const { subscribe } = form
  useEffect(
    () => subscribe({ formState: { values: true }, callback: ({ name }) => name && onHeading() }),
    [subscribe],
  )
  const isBehind = !state.isDirty && state.draft.revision !== goods?.revision
  const catchUp = useEffectEvent(forget)
  useEffect(() => {
    if (isBehind) catchUp()
  }, [isBehind])

  return { ...state, form, forget, changeLines: (change) => edit({ lines: change(latest.current.lines) }) }
}
