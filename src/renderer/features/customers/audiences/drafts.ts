import type { CustomerFilter } from '@core/customers/filter'
import { create } from 'zustand'

/** The key of an audience that has not been saved yet. */
export const UNSAVED = 'unsaved'

export interface AudienceDraft {
  name: string
  filter: CustomerFilter
  /** Of the audience when the editing began. */
  revision?: number
}

/** Edits by audience id. They outlive the page, and a look at another audience. */
export const useAudienceDrafts = create<{
  chosenId?: string
  drafts: Record<string, AudienceDraft | undefined>
}>(() => ({ drafts: {} }))

export function setDraft(id: string, draft: AudienceDraft | undefined): void {
  useAudienceDrafts.setState(({ drafts }) => ({ drafts: { ...drafts, [id]: draft } }))
}

export function chooseAudience(chosenId: string | undefined): void {
  useAudienceDrafts.setState({ chosenId })
}

export function startAudience(name: string, filter: CustomerFilter): void {
  setDraft(UNSAVED, { name, filter })
  chooseAudience(UNSAVED)
}
