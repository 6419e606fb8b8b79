import type { Declaration } from '@core/engine/entries'
import type { AppEvent } from '@shared/app-events'
import type { Endpoint, Progress, TypedCall } from '@shared/rpc'
import type { BrowserWindow } from 'electron'
import type { z } from 'zod'
import type { WindowSession } from '../accounts/window-session'
import type { ShopApi } from '../host/registry'

/** What the parts of the main process share. */
export interface Desktop {
  /** The shop's folder. */
  folder: string
  /** In a window's call, as its user. In a service, as the owner, so that it goes on while the screen is locked. */
  call: TypedCall<ShopApi>
  session: WindowSession
  /** Events from the shop's host and from the main process. */
  subscribe: Endpoint['subscribe']
  /** Sends an event to the screens. */
  emit(event: AppEvent): void
  /** Runs work on the shop's files while nothing has them open. */
  whileShopClosed(work: () => Promise<void>): Promise<void>
}

export interface DesktopContext extends Desktop {
  window: BrowserWindow
  progress(progress: Progress): void
  signal: AbortSignal
}

/** A call that needs the main process: a dialog, a printer, a scanner. */
export interface DesktopCall<
  Name extends string = string,
  Input extends z.ZodType = z.ZodType,
  Result = unknown,
> extends Declaration<Name, Input> {
  /** One of the sign-in screen's own, which anyone may make. Its `call` is the owner's. */
  beforeSignIn?: true
  /** Anyone may make it while the folder holds no shop that opens. */
  withoutShop?: true
  run(input: z.output<Input>, context: DesktopContext): Promise<Result>
}

export function desktopCall<const Name extends string, Input extends z.ZodType, Result>(
  entry: DesktopCall<Name, Input, Result>,
): DesktopCall<Name, Input, Result> {
  return entry
}

/** Something that runs in the main process while the app is open. It returns how to stop it. */
export type DesktopService = (desktop: Desktop) => () => void | Promise<void>
