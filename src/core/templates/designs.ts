import { DEFAULT_OPTIONS, type Design } from '@shared/print-design'
import type { DocumentKind } from '@shared/printing'
import type { Db } from '../tables'

export async function readDesign(db: Db, template: DocumentKind): Promise<Design> {
  const row = await db.selectFrom('print_designs').selectAll().where('id', '=', template).executeTakeFirst()
  const logo = await db.selectFrom('print_logos').select('png_base64').executeTakeFirst()
  return {
    source: row?.source ?? null,
    options: { ...DEFAULT_OPTIONS, ...JSON.parse(row?.options ?? '{}') },
    logo: logo?.png_base64 ?? null,
  }
}
