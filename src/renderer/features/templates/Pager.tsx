import { Button } from '@blueprintjs/core'
import { ChevronLeft, ChevronRight } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'

const WORDS = {
  documents: { place: 'place', previous: 'previous', next: 'next' },
  pages: { place: 'page', previous: 'previousPage', next: 'nextPage' },
} as const

interface PagerProps {
  of: keyof typeof WORDS
  index: number
  count: number
  onTurn(index: number): void
}

export function Pager({ of, index: wanted, count, onTurn }: PagerProps): ReactElement | null {
  const { t } = useTranslator()
  if (count < 2) return null
  const { place, previous, next } = WORDS[of]
  const index = Math.min(wanted, count - 1)
  return (
    <div className="row">
      <Button
        variant="minimal"
        icon={<ChevronLeft />}
        aria-label={t(`templates.preview.${previous}`)}
        disabled={index === 0}
        onClick={() => onTurn(index - 1)}
      />
      <span className="digits">{t(`templates.preview.${place}`, { place: index + 1, count })}</span>
      <Button
        variant="minimal"
        icon={<ChevronRight />}
        aria-label={t(`templates.preview.${next}`)}
        disabled={index === count - 1}
        onClick={() => onTurn(index + 1)}
      />
    </div>
  )
}
