import type { ScanTarget } from '@core/packing/identify'
import { goodsRoute } from '@shared/goods/kinds'
import { Route } from '@shared/routes'
import { readGs1, shortGtin } from '@shared/scanning/gs1'
import type { Scan } from '@shared/scanning/scan'
import { call } from '../../app/api'
import { hasUnsavedInput, isDialogOpen } from '../../ui/unsaved'
import { showScanNotice } from './scan-notice'

const LISTS: Record<Exclude<ScanTarget['kind'], 'goods'>, string> = {
  order: Route.Orders,
  return: Route.Returns,
  handover: Route.Handovers,
  product: Route.Products,
}

let goTo: (path: string) => unknown = () => {}

/** The router cannot be imported from here, because its pages import this. */
export function setNavigator(navigate: (path: string) => unknown): void {
  goTo = navigate
}

export function openTarget(target: ScanTarget): unknown {
  const { id } = target
  return goTo(
    target.kind === 'goods' ? goodsRoute(target.goods_kind, id) : `${LISTS[target.kind]}?open=${id}`,
  )
}

/** Opens the document or product that a scan names, or says why not. */
export async function openScanned(scan: Scan): Promise<void> {
  const { code, targets } = await call('scanners.identify', scan)
  const [only, ...others] = targets
  if (only && others.length === 0) await openTarget(only)
  else showScanNotice({ reason: only ? 'several' : 'unknown', code, targets })
}

/** For a screen with its own answer to every other code. False if it opened nothing. */
export async function openScannedDocument(scan: Scan): Promise<boolean> {
  const [only, ...others] = (await call('scanners.identify', scan)).targets
  if (!only || only.kind === 'product' || others.length > 0 || isDialogOpen()) return false
  await openTarget(only)
  return true
}

/** Goes on only if no dialog or unsaved input would be lost by showing something else. */
export async function unlessBusy(scan: Scan, goOn: () => unknown): Promise<unknown> {
  const isInDialog = isDialogOpen()
  if (!isInDialog && !hasUnsavedInput()) return goOn()
  const { code, targets } = await call('scanners.identify', scan)
  if (targets.length === 0) return showScanNotice({ reason: 'unknown', code, targets })
  return showScanNotice(
    isInDialog ? { reason: 'dialog', code, targets: [] } : { reason: 'unsaved', code, targets },
  )
}

/** For a field that takes a new code. No stored code can confirm a repaired one, so that is refused. */
export function codeForField({ readings: [code], is_repaired }: Scan): string | undefined {
  if (is_repaired) {
    showScanNotice({ reason: 'rewritten', code, targets: [] })
    return undefined
  }
  const gs1 = readGs1(code)
  return gs1 ? shortGtin(gs1) : code
}
