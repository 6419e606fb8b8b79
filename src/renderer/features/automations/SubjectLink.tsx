import type { SubjectKind } from '@shared/automations/rule'
import { Route } from '@shared/routes'
import type { ReactNode } from 'react'
import { PageLink } from '../../ui/PageLink'
import { orderLink } from '../orders/detail/links'

interface Subject {
  subject_kind: SubjectKind
  subject_id: string
}

export function subjectPath({ subject_kind, subject_id }: Subject): string | undefined {
  if (subject_kind === 'order') return orderLink(subject_id)
  return subject_kind === 'customer' ? `${Route.Customers}?open=${subject_id}` : undefined
}

export function SubjectLink({ subject, children }: { subject: Subject; children: ReactNode }): ReactNode {
  const path = subjectPath(subject)
  return path ? <PageLink to={path}>{children}</PageLink> : children
}
