import { IMPORT_KINDS, SHEET_KINDS, type SheetKind } from '@shared/import-kinds'
import { missingPermission } from '@shared/permissions'
import { COLUMN_FORMATS, headingsKey, type SheetMapping } from '@shared/sheet-mapping'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import { command, query } from '../engine/entries'
import { Code, Id, text } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { saveRows } from '../engine/rows'

const Kind = z.enum(SHEET_KINDS)
const Heading = text(500)

export interface MappingView extends SheetMapping {
  id: string
  kind: SheetKind
  file_name: string
  saved_at: number
}

// Each of these needs what importing the mapping's kind does.

const saveMapping = command({
  name: 'mappings.save',
  kind: 'request',
  needs: 'member',
  input: z.strictObject({
    kind: Kind,
    file_name: text(300),
    headings: z.array(Heading).min(1).max(500),
    map: z.record(Code, Heading),
    formats: z.record(Heading, z.enum(COLUMN_FORMATS)),
  }),
  async run(tx, { kind, file_name, headings, map, formats }, { actor, now }) {
    requirePermission(actor, IMPORT_KINDS[kind].needs)
    const id = naturalId('sheet_mapping', kind, headingsKey(headings))
    const parts = {
      headings: JSON.stringify(headings),
      map: JSON.stringify(map),
      formats: JSON.stringify(formats),
    }
    await saveRows(tx, 'sheet_mappings', [{ id, kind, file_name, ...parts, saved_at: now }])
    return { id }
  },
})

const forgetMapping = command({
  name: 'mappings.forget',
  kind: 'request',
  needs: 'staff',
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, { actor }) {
    const stored = await tx
      .selectFrom('sheet_mappings')
      .select('kind')
      .where('id', '=', id)
      .executeTakeFirst()
    if (!stored) return
    requirePermission(actor, IMPORT_KINDS[Kind.parse(stored.kind)].needs)
    await tx.deleteFrom('sheet_mappings').where('id', '=', id).execute()
  },
})

const listMappings = query({
  name: 'mappings.list',
  needs: 'staff',
  reads: ['sheet_mappings'],
  input: z.strictObject({ kind: Kind.optional() }),
  async run(db, input, { actor }): Promise<MappingView[]> {
    const kinds = SHEET_KINDS.filter(
      (kind) => kind === (input.kind ?? kind) && !missingPermission(actor, IMPORT_KINDS[kind].needs),
    )
    const rows = await db
      .selectFrom('sheet_mappings')
      .selectAll()
      .orderBy('saved_at', 'desc')
      .orderBy('id')
      .execute()
    return rows.flatMap(({ headings, map, formats, ...row }) => {
      const kind = kinds.find((one) => one === row.kind)
      if (!kind) return []
      return {
        ...row,
        kind,
        headings: JSON.parse(headings),
        map: JSON.parse(map),
        formats: JSON.parse(formats),
      }
    })
  },
})

export const mappingEntries = [saveMapping, forgetMapping, listMappings]
