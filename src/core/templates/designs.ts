import { Can } from '@shared/permissions'
import { type Design, defaultOptions, MAX_FOOTER_LENGTH, MAX_SOURCE_LENGTH } from '@shared/print-design'
import { DOCUMENT_KINDS, type DocumentKind } from '@shared/printing'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { says, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'

/** How every PNG begins, in base 64. */
const PNG_SIGNATURE = 'iVBORw0KGg'
const MAX_LOGO_LENGTH = 2_000_000

export const Kind = z.enum(DOCUMENT_KINDS)

export const DesignDraft = z.strictObject({
  template: Kind,
  source: z.string().max(MAX_SOURCE_LENGTH).nullable(),
  options: z
    .strictObject({
      show_logo: z.boolean(),
      footer: text(MAX_FOOTER_LENGTH),
      hide_prices: z.boolean(),
      mask_phone: z.boolean(),
      label_size: z
        .strictObject({ width: z.int().min(20).max(110), height: z.int().min(10).max(250) })
        .nullable(),
    })
    .partial()
    .default({}),
})

export async function readDesign(db: Db, template: DocumentKind): Promise<Design> {
  const row = await db.selectFrom('print_designs').selectAll().where('id', '=', template).executeTakeFirst()
  const logo = await db.selectFrom('print_logos').select('png_base64').executeTakeFirst()
  return {
    source: row?.source ?? null,
    options: { ...defaultOptions(template), ...JSON.parse(row?.options ?? '{}') },
    logo: logo?.png_base64 ?? null,
  }
}

const getDesign = query({
  name: 'templates.design',
  needs: 'staff',
  reads: ['print_designs', 'print_logos'],
  input: z.strictObject({ template: Kind }),
  run: (db, { template }) => readDesign(db, template),
})

/** With no source and no options, this is the reset to Sampan's own. */
const saveDesign = command({
  name: 'templates.saveDesign',
  kind: 'online',
  needs: Can.ManagePrinting,
  input: DesignDraft,
  async run(tx, { template, source, options }) {
    if (source !== null) {
      const { requireValidSyntax } = await import('./liquid')
      requireValidSyntax(source)
    }
    await saveRows(tx, 'print_designs', [{ id: template, source, options: JSON.stringify(options) }])
    return { template }
  },
})

const setLogo = command({
  name: 'templates.setLogo',
  kind: 'online',
  needs: Can.ManagePrinting,
  input: z.strictObject({
    png_base64: z
      .base64()
      .max(MAX_LOGO_LENGTH)
      .startsWith(PNG_SIGNATURE, says('templates.errors.notPng'))
      .nullable(),
  }),
  async run(tx, { png_base64 }) {
    if (png_base64 === null) await tx.deleteFrom('print_logos').execute()
    else await saveRows(tx, 'print_logos', [{ id: 'logo', png_base64 }])
    return { has_logo: png_base64 !== null }
  },
})

export const designEntries = [getDesign, saveDesign, setLogo]
