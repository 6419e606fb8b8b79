/** The changes to a document that need no Liquid. Templates read them as `options`. */
export interface DesignOptions {
  show_logo: boolean
  footer: string
  hide_prices: boolean
  mask_phone: boolean
  /** In millimetres; null for the document's usual size. */
  label_size: { width: number; height: number } | null
}

export const DEFAULT_OPTIONS: DesignOptions = {
  show_logo: true,
  footer: '',
  hide_prices: false,
  mask_phone: false,
  label_size: null,
}

/** How a shop wants one kind of document. */
export interface Design {
  /** Null while the shop uses Sampan's own template, which then improves with each release. */
  source: string | null
  options: DesignOptions
  /** The shop's one logo, as a PNG in base 64. */
  logo: string | null
}
