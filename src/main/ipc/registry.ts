import type { ContractOf } from '@core/engine/entries'
import type { ShopApi } from '../host/registry'
import type { DesktopCall, DesktopService } from './entries'
import { fileCalls } from './files'

const calls = [...fileCalls]

export const desktopCalls: readonly DesktopCall[] = calls

export const desktopServices: readonly DesktopService[] = []

/** Everything that a screen can call. */
export type Api = ShopApi & ContractOf<(typeof calls)[number]>
