export const ORDER_TEMPLATES = ['label', 'receipt'] as const
export type OrderTemplate = (typeof ORDER_TEMPLATES)[number]

export const PRINTER_LANGUAGES = ['escpos', 'tspl', 'zpl'] as const
export type PrinterLanguage = (typeof PRINTER_LANGUAGES)[number]

export const PRINTER_RESOLUTIONS = [180, 203, 300] as const

export const MAX_PRINTS_AT_ONCE = 2000
