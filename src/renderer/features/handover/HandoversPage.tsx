import { type ReactElement, useEffect, useRef } from 'react'
import { useSearchParams } from 'react-router'
import { useRead } from '../../app/api'
import { useScan } from '../scanning/use-scan'
import { deskActions } from './desk-store'
import { HandoverDesk } from './HandoverDesk'
import { HandoverList } from './HandoverList'

export default function HandoversPage(): ReactElement | null {
  const [query, setQuery] = useSearchParams()
  const openId = query.get('open') ?? undefined
  const { data, isError } = useRead(
    'handovers.detail',
    { handover_id: openId ?? '' },
    { enabled: Boolean(openId) },
  )
  // The second parcel may be scanned before the handover that the first one started is on the screen.
  const target = useRef(openId)
  useEffect(() => {
    target.current = openId
  }, [openId])
  useEffect(() => () => void deskActions.dismiss(), [])

  function open(id?: string): void {
    target.current = id
    setQuery(id ? { open: id } : {})
  }

  useScan((_code, scan) => deskActions.scan(scan, target.current, open))
  const onCode = (code: string): Promise<void> => deskActions.scan(code, target.current, open)
  if (!openId || isError) return <HandoverList onCode={onCode} onOpen={open} />
  return data ? <HandoverDesk key={data.id} handover={data} onCode={onCode} onClose={() => open()} /> : null
}
