import { blankDraft, type Draft } from './draft'

/** The order as it was when the edit began. */
export interface Base {
  draft: Draft
  revision: number
  /** The newest line of its history that the user has been shown. */
  last_event_id: string
}

export interface StoredDraft {
  draft: Draft
  base?: Base
}

/** `new`, `copy:ID`, `edit:ID`, `refused:ID`, `chat:ID` or `crm:ID`: each is kept apart, so that one never takes the place of another. */
export type DraftSlot = 'new' | `${'copy' | 'edit' | 'refused' | 'chat' | 'crm'}:${string}`

const keyOf = (slot: DraftSlot): string => `order-editor:${slot}`

/** What was being typed when the page was left or the app closed. An earlier release stored fewer fields. */
export function storedDraft(slot: DraftSlot): StoredDraft | null {
  const stored: StoredDraft | null = JSON.parse(localStorage.getItem(keyOf(slot)) ?? 'null')
  if (!stored) return null
  const { draft, base } = stored
  return { draft: blankDraft(draft), base: base && { ...base, draft: blankDraft(base.draft) } }
}

export function storeDraft(slot: DraftSlot, stored: StoredDraft): void {
  localStorage.setItem(keyOf(slot), JSON.stringify(stored))
}

export function forgetDraft(slot: DraftSlot): void {
  localStorage.removeItem(keyOf(slot))
}
