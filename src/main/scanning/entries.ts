import type { DesktopService } from '../ipc/entries'

export const scanningCalls = []

export const scanningServices: DesktopService[] = []
