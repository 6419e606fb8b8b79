import { GRADES, type Grade, type GradeCounts } from '@shared/grades'
import { Fragment, type ReactElement } from 'react'
import { useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Badge, type Tone, UserName } from '../../../ui/labels'
import { Section } from '../../../ui/Page'

const TONES: Record<Grade, Tone> = { good: 'good', damaged: 'warn', swapped: 'bad', missing: 'bad' }

export function GradeBadges({ grades }: { grades: GradeCounts }): ReactElement {
  const { t, quantity } = useTranslator()
  return (
    <span className="badges dock-grades">
      {GRADES.filter((grade) => grades[grade] > 0).map((grade) => (
        <Badge key={grade} tone={TONES[grade]}>
          {t(`receiving.grades.${grade}`)} {quantity(grades[grade])}
        </Badge>
      ))}
    </span>
  )
}

/** In the panel of a refused parcel or a return: who opened its boxes, and what they found. */
export function GradesSection({ id }: { id: string }): ReactElement | null {
  const { t, dateTime } = useTranslator()
  const { data: receipts = [] } = useRead('returns.grades', { id })
  if (receipts.length === 0) return null
  return (
    <Section title={t('receiving.found')}>
      {receipts.map((receipt) => (
        <Fragment key={receipt.id}>
          <p className="muted">
            {dateTime(receipt.at)} <UserName name={receipt.user_name} />
          </p>
          {receipt.lines.map((line) => (
            <p key={line.id} className="row">
              <span className="grow ellipsis">{line.name}</span>
              <GradeBadges grades={line.grades} />
            </p>
          ))}
        </Fragment>
      ))}
    </Section>
  )
}
