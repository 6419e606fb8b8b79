import type { ReactElement } from 'react'
import { useTranslator } from '../../../app/translator'
import { MemberName } from '../../staff/members'

/** Who wrote something, and when. */
export function Byline({ userId, at }: { userId: string; at: number }): ReactElement {
  return (
    <small className="row muted">
      <MemberName id={userId} />
      <span>{useTranslator().dateTime(at)}</span>
    </small>
  )
}
