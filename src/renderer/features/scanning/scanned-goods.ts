import type { Scan } from '@shared/scanning/scan'
import { call, type ResultOf } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { showWarning } from '../../ui/toasts'

/** The goods that a scan adds to a sale, and how much. It warns of an expired lot or an unclear code. */
export async function findScannedGoods(scan: Scan): Promise<ResultOf<'orders.scannedProduct'>> {
  const found = await call('orders.scannedProduct', scan)
  const { variation, caution } = found
  if (variation && caution) {
    showWarning(useTranslator.getState().t(`scanning.cautions.${caution}`, { name: variation.product_name }))
  }
  return found
}
