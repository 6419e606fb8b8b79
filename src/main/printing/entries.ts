import type { DesktopService } from '../ipc/entries'

export const printingCalls = []

export const printingServices: DesktopService[] = []
