import { FieldType, isBuiltIn } from '@shared/crm/fields'
import {
  customizesItem,
  itemOf,
  ownsItem,
  type PermissionEntry,
  type Person,
  seesItem,
  type TableRight,
  type TableRights,
  tableRights,
} from '@shared/crm/rights'
import { refusal } from '@shared/failure'
import { type Actor, may } from '@shared/permissions'
import type { Session } from '../engine/session'
import type { Db } from '../tables'
import { BUILT_IN_NEEDS } from './built-in'
import { type KnownField, type KnownTable, readSchema, type Schema } from './schema'
import type { CrmTables, RecordRow } from './tables'

type Guarded = Pick<RecordRow, 'table_id' | 'created_by' | 'sharing'>

export interface RecordRights {
  modify: boolean
  delete: boolean
  customize: boolean
}

/** What one user may see of the CRM and do in it. Every command, query, export and log entry asks here. */
export class Sight {
  private readonly seenFields = new Map<KnownField, boolean>()

  constructor(
    readonly schema: Schema,
    readonly actor: Actor,
    readonly person: Person,
    private readonly entries: readonly CrmTables['crm_permissions'][],
  ) {}

  /** For after the schema was changed in memory. */
  anew(): Sight {
    return new Sight(this.schema, this.actor, this.person, this.entries)
  }

  /** A user's own entry takes the place of their profile's. */
  private entry(tableId: string): PermissionEntry | undefined {
    const ofTable = this.entries.filter((entry) => entry.table_id === tableId)
    return ofTable.find((entry) => entry.user_id !== null) ?? ofTable[0]
  }

  rights(tableId: string): TableRights {
    return tableRights(this.entry(tableId), this.actor.is_admin)
  }

  seesTable(tableId: string): boolean {
    if (isBuiltIn(tableId)) return may(this.actor, BUILT_IN_NEEDS[tableId])
    return this.schema.tables.get(tableId)?.is_removed === false && this.rights(tableId).see
  }

  /** The shop's own tables in which the user has any right. */
  tables(): KnownTable[] {
    return [...this.schema.tables.values()].filter(
      ({ id, is_removed }) => !isBuiltIn(id) && !is_removed && Object.values(this.rights(id)).includes(true),
    )
  }

  isHidden({ hidden_from }: KnownField): boolean {
    const { is_admin, profile_id } = this.person
    return !is_admin && profile_id !== null && hidden_from.includes(profile_id)
  }

  /** A field is seen only by those who may see all that it is worked out from, so nothing shows through it. */
  seesField(field: KnownField): boolean {
    const known = this.seenFields.get(field)
    if (known !== undefined) return known
    const isSeen =
      !field.is_removed &&
      !field.is_broken &&
      !this.isHidden(field) &&
      (field.type !== FieldType.Association || this.seesTable(field.settings.target)) &&
      field.reads.every(
        (other) =>
          (other.table_id === field.table_id || this.seesTable(other.table_id)) && this.seesField(other),
      )
    this.seenFields.set(field, isSeen)
    return isSeen
  }

  fieldsOf(table: KnownTable): KnownField[] {
    return table.fields.filter((field) => this.seesField(field))
  }

  /** Without an entry for the table nobody changes when a record was created, not even an administrator. */
  editsCreatedOn(tableId: string): boolean {
    return this.entry(tableId) !== undefined && this.rights(tableId).modify
  }

  seesRecord(record: Guarded): boolean {
    return this.seesTable(record.table_id) && seesItem(itemOf(record), this.person)
  }

  /** Of a record that the user sees. */
  recordRights(record: Guarded): RecordRights {
    const [ofTable, isOwn] = [this.rights(record.table_id), ownsItem(record, this.person)]
    return {
      modify: isOwn || ofTable.modify,
      delete: isOwn || ofTable.delete,
      customize: customizesItem(itemOf(record), this.person),
    }
  }

  /** A table in which the user has no right at all is refused as one that does not exist is. */
  requireTable(tableId: string, ...rights: TableRight[]): KnownTable {
    const table = this.tables().find(({ id }) => id === tableId)
    if (!table) throw refusal('crm.errors.noTable')
    const missing = rights.find((right) => !this.rights(tableId)[right])
    if (missing) throw refusal(`crm.errors.lacks.${missing}`, { table: table.name })
    return table
  }

  /** A hidden field is refused as one that does not exist is. */
  requireField(tableId: string, fieldId: string): KnownField {
    const field = this.schema.fields.get(fieldId)
    if (field?.table_id !== tableId || !this.seesField(field)) throw refusal('crm.errors.noField')
    return field
  }
}

export async function readSight(db: Db, { shop, actor }: Session): Promise<Sight> {
  const user = await db.selectFrom('users').select('profile_id').where('id', '=', actor.id).executeTakeFirst()
  const profile_id = user?.profile_id ?? null
  const entries = await db
    .selectFrom('crm_permissions')
    .selectAll()
    .where((row) => row.or([row('user_id', '=', actor.id), row('profile_id', '=', profile_id ?? '')]))
    .execute()
  const person = { id: actor.id, is_admin: actor.is_admin, profile_id }
  return new Sight(await readSchema(db, shop), actor, person, entries)
}
