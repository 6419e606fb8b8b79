import type { Term } from '@core/catalog/tables'
import { MISSING_VALUE } from '@shared/display'
import type { ReactElement } from 'react'
import { useTranslator } from '../../../app/translator'
import { Badge } from '../../../ui/labels'

/** A category, brand or tag, marked if it has been deleted. */
export function TermName({ term }: { term: Term | undefined }): ReactElement {
  const { t } = useTranslator()
  if (!term) return <span className="muted">{MISSING_VALUE}</span>
  return (
    <span title={term.name}>
      {term.is_removed === 1 && <Badge tone="bad">{t('common.deleted')}</Badge>} {term.name}
    </span>
  )
}
