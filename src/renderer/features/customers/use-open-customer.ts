import { useSearchParams } from 'react-router'

/** The customer whose profile is open, kept in the address so that other pages can link to it. */
export function useOpenCustomer(): [string | undefined, (id?: string) => void] {
  const [query, setQuery] = useSearchParams()
  return [query.get('open') ?? undefined, (id) => setQuery(id ? { open: id } : {}, { replace: true })]
}
