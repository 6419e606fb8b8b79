import { editWarranty, moveWarranty, openWarranty } from './commands'
import { warrantiesOfOrder, warrantiesPage, warrantyDetail } from './read'

export const warrantyEntries = [
  openWarranty,
  editWarranty,
  moveWarranty,
  warrantiesPage,
  warrantyDetail,
  warrantiesOfOrder,
] as const
