import { useSearchParams } from 'react-router'

interface CrmAddress {
  tableId: string | undefined
  recordId: string | undefined
  open(tableId?: string, recordId?: string): void
}

/** The open table and record, kept in the address as `crm_id` and `crm_record_id` so that anything can link to them. */
export function useCrmAddress(): CrmAddress {
  const [query, setQuery] = useSearchParams()
  return {
    tableId: query.get('crm_id') ?? undefined,
    recordId: query.get('crm_record_id') ?? undefined,
    open: (crm_id, crm_record_id) =>
      setQuery({ ...(crm_id && { crm_id }), ...(crm_record_id && { crm_record_id }) }, { replace: true }),
  }
}
