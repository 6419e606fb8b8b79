import { HTMLSelect } from '@blueprintjs/core'
import { ruleText } from '@shared/customers/level-rule-text'
import { Can } from '@shared/permissions'
import type { ReactElement } from 'react'
import { call, useRead } from '../../../app/api'
import { useMay } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Section } from '../../../ui/Page'
import { showFailure } from '../../../ui/toasts'
import type { Profile } from '../profile/sections'

function Progress({ customer_id }: { customer_id: string }): ReactElement | null {
  const translator = useTranslator()
  const { t } = translator
  const { data } = useRead('customers.levelProgress', { customer_id })
  if (!data) return null
  const { is_reached, next } = data
  const ahead =
    next &&
    t(next.is_met ? 'rewards.levels.alreadyMeets' : 'rewards.levels.lacks', {
      name: next.name,
      rule: ruleText(next.lacking, translator),
    })
  return (
    <span className="muted">
      {[is_reached && t('rewards.levels.reached'), ahead].filter(Boolean).join(' ')}
    </span>
  )
}

/** Absent in a shop that has no levels. */
export function LevelChoice({ customer: { id, level_id } }: { customer: Profile }): ReactElement | null {
  const { t } = useTranslator()
  const mayEdit = useMay(Can.UpdateCustomers)
  const { data: levels = [] } = useRead('customers.levels', {})
  if (levels.length === 0) return null
  const choices = levels.map((level) => ({ value: level.id, label: level.name }))
  return (
    <Section title={t('customers.levels.title')}>
      <div className="row">
        <HTMLSelect
          aria-label={t('customers.levels.title')}
          disabled={!mayEdit}
          value={level_id ?? ''}
          options={[{ value: '', label: t('customers.levels.none') }, ...choices]}
          onChange={({ target }) =>
            call('customers.setLevel', { id, level_id: target.value || null }).catch(showFailure)
          }
        />
        <Progress customer_id={id} />
      </div>
    </Section>
  )
}
