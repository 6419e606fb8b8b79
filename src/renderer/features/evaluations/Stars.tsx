import './evaluations.css'
import { RATINGS } from '@shared/evaluations'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'

export function starsOf(rating: number): string {
  return '★'.repeat(rating).padEnd(RATINGS.length, '☆')
}

export function Stars({ rating }: { rating: number }): ReactElement {
  return (
    <span className="stars" role="img" aria-label={useTranslator().t('evaluations.stars', { rating })}>
      {starsOf(rating)}
    </span>
  )
}
