import { draftingEntries } from './drafting'
import { issuingEntries } from './issuing'
import { listEntries } from './lists'
import { providerEntries } from './provider-answers'
import { setupEntries } from './setup'

export const invoiceEntries = [
  ...setupEntries,
  ...draftingEntries,
  ...issuingEntries,
  ...providerEntries,
  ...listEntries,
] as const
