import { importPages } from '../features/imports/pages'
import { orderPages } from '../features/orders/pages'
import { packingPages } from '../features/packing/pages'
import { printingPages } from '../features/printing/pages'
import { productPages } from '../features/products/pages'
import { reportPages } from '../features/reports/pages'
import { scanningPages } from '../features/scanning/pages'
import { settingsPages } from '../features/settings/pages'
import type { PageRoute } from './page-route'

/** Every page, in the order of the navigation. Each loads when it is first opened. */
export const PAGES: readonly PageRoute[] = [
  ...orderPages,
  ...packingPages,
  ...importPages,
  ...productPages,
  ...reportPages,
  ...settingsPages,
  ...printingPages,
  ...scanningPages,
]
