import type { FieldRole, FieldType } from '@shared/crm/fields'

export interface RecordRow {
  id: string
  table_id: string
  title: string
  /** JSON: `Cells`. */
  cells: string
  /** JSON: `Sharing`. Null where nobody is listed. */
  sharing: string | null
  created_by: string
  inserted_at: number
  updated_by: string
  updated_at: number
}

export interface CrmTables {
  /** `sections` is a JSON list of `Section`. */
  crm_tables: { id: string; name: string; sections: string; is_removed: number }
  crm_fields: {
    id: string
    table_id: string
    /** Its key in a record's cells. It is never used again in its table. */
    slot: number
    name: string
    type: FieldType
    /** A JSON list of the types that it has had, under which values may still be stored. */
    past_types: string
    role: FieldRole | null
    section_id: string
    position: number
    is_required: number
    /** JSON: `FieldSettings`. */
    settings: string
    /** A JSON list of profiles' ids. */
    hidden_from: string
    is_removed: number
  }
  /** Of a user or of a profile. `role` is the mask of rights. */
  crm_permissions: {
    id: string
    table_id: string
    user_id: string | null
    profile_id: string | null
    type: number
    role: number
  }
  crm_records: RecordRow
  /** Repeats what association cells hold, so that a record, a customer or an order finds what links to it. */
  crm_links: { id: string; record_id: string; field_id: string; target_id: string }
  crm_files: { id: string; record_id: string; field_id: string; base64: string }
  crm_views: {
    id: string
    table_id: string
    name: string
    /** JSON: `ViewDefinition`. */
    definition: string
    sharing: string | null
    created_by: string
  }
  /** Where each record stands in its table's columns. */
  crm_places: { record_id: string; table_id: string; place: number }
  /** One field of a few hundred records, as a JSON list. */
  crm_columns: { table_id: string; name: string; page: number; cells: string }
  /** By field: what its stored values were read as when its column was made. */
  crm_readings: { id: string; signature: string }
}

export const CRM_TABLE_CLASSES = {
  crm_tables: 'shared',
  crm_fields: 'shared',
  crm_permissions: 'shared',
  crm_records: 'shared',
  crm_links: 'shared',
  crm_files: 'shared',
  crm_views: 'shared',
  crm_places: 'derived',
  crm_columns: 'derived',
  crm_readings: 'derived',
} as const
