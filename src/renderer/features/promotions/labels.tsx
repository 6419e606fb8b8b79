import type { PromotionSummary } from '@core/promotions/read'
import type { PromotionState } from '@shared/promotions/state'
import type { Translator } from '@shared/translator'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Badge, type Tone } from '../../ui/labels'

const TONES: Record<PromotionState, Tone> = {
  running: 'good',
  upcoming: 'accent',
  paused: 'warn',
  ended: 'plain',
}

export function StateBadge({ state }: { state: PromotionState }): ReactElement {
  return <Badge tone={TONES[state]}>{useTranslator().t(`promotions.states.${state}`)}</Badge>
}

export function usesText({ use_count, max_uses }: PromotionSummary, { quantity }: Translator): string {
  return max_uses > 0 ? `${quantity(use_count)} / ${quantity(max_uses)}` : quantity(use_count)
}
