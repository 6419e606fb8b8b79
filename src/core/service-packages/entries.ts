import { deductSession, definePackage, undefinePackage, undoSession } from './commands'
import { definedPackages, packagesOfCustomer, packagesOfOrder, packagesPage } from './read'

export const servicePackageEntries = [
  definePackage,
  undefinePackage,
  deductSession,
  undoSession,
  definedPackages,
  packagesOfOrder,
  packagesOfCustomer,
  packagesPage,
] as const
