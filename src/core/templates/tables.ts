import type { DocumentKind } from '@shared/printing'

export interface TemplateTables {
  /** A row for each document that the shop has changed. `options` is `DesignOptions` as JSON. */
  print_designs: { id: DocumentKind; source: string | null; options: string }
  /** One row at most. */
  print_logos: { id: 'logo'; png_base64: string }
}

export const TEMPLATE_TABLE_CLASSES = { print_designs: 'shared', print_logos: 'shared' } as const
