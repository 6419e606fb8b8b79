export interface Supplier {
  id: string
  name: string
  /** Its name whatever the letter case, which no two suppliers share. */
  name_key: string
  phone: string
  email: string
  address: string
  tax_code: string
  /** From ordering to arrival. */
  lead_days: number
  note: string
  is_active: number
  revision: number
}

/** A variation that a supplier sells us. Of several, the one linked last is reordered from. */
export interface SupplierProduct {
  id: string
  supplier_id: string
  variation_id: string
  linked_at: number
}

export interface SupplierTables {
  suppliers: Supplier
  supplier_products: SupplierProduct
}

export const SUPPLIER_TABLE_CLASSES = { suppliers: 'shared', supplier_products: 'shared' } as const
