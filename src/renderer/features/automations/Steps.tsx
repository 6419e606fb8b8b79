import type { Step } from '@shared/automations/rule'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'

const TONES = { done: 'good', unchanged: 'plain', failed: 'bad', notRun: 'plain' } as const

/** With `isTrial`, what would be done. */
export function Steps({ steps, isTrial }: { steps: readonly Step[]; isTrial?: boolean }): ReactElement {
  const { t } = useTranslator()
  return (
    <ol className="rule-steps">
      {[...steps.entries()].map(([place, { type, outcome, words }]) => (
        <li key={place}>
          <Badge tone={TONES[outcome]}>
            {t(
              isTrial && outcome === 'done'
                ? 'automations.dryRun.wouldDo'
                : `automations.outcomes.${outcome}`,
            )}
          </Badge>
          <div>
            <span className="muted">{t(`automations.actions.${type}`)}</span>
            <div className="kept-lines">{words}</div>
          </div>
        </li>
      ))}
    </ol>
  )
}
