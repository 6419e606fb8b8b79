import { Route } from '../routes'

/** Any address, with the table and the record that it is about appended. */
export function withCrmIds(address: string, tableId: string, recordId?: string): string {
  const [beforeHash = '', ...hash] = address.split('#')
  const ids = new URLSearchParams({ crm_id: tableId, ...(recordId && { crm_record_id: recordId }) })
  return [`${beforeHash}${beforeHash.includes('?') ? '&' : '?'}${ids}`, ...hash].join('#')
}

export function crmLink(tableId: string, recordId?: string): string {
  return withCrmIds(Route.Crm, tableId, recordId)
}

/** The record that a link names, wherever it was copied from. */
export function readCrmLink(text: string): { tableId: string; recordId: string } | undefined {
  const [, tableId, recordId] = /[?&]crm_id=([\da-f-]{36})&crm_record_id=([\da-f-]{36})/.exec(text) ?? []
  return tableId && recordId ? { tableId, recordId } : undefined
}
