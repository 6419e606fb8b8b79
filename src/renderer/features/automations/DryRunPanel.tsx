import { InputGroup, Spinner } from '@blueprintjs/core'
import { Cross, Search, Tick } from '@blueprintjs/icons'
import type { Trial } from '@core/automations/dry-run'
import { type Field, takesValue } from '@shared/automations/conditions'
import { showValue } from '@shared/automations/placeholders'
import { type Rule, SUBJECT_OF } from '@shared/automations/rule'
import { type ReactElement, useEffect, useState } from 'react'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Badge } from '../../ui/labels'
import { SidePanel } from '../../ui/SidePanel'
import { showFailure } from '../../ui/toasts'
import { Steps } from './Steps'

const TYPING_PAUSE_MS = 300

interface PanelProps {
  rule: Rule
  fields: readonly Field[]
  onClose(): void
}

function TrialCard({ trial, rule, fields }: { trial: Trial } & Omit<PanelProps, 'onClose'>): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  return (
    <section className="card rule-trial" aria-label={trial.label}>
      <div className="row">
        <b className="grow ellipsis">{trial.label}</b>
        <Badge tone={trial.steps ? 'accent' : 'plain'}>
          {t(trial.steps ? 'automations.dryRun.matches' : 'automations.dryRun.passedOver')}
        </Badge>
      </div>
      {[...rule.conditions.entries()].map(([place, { field: key, operator, value }]) => {
        const field = fields.find((one) => one.key === key)
        const met = trial.conditions[place]
        if (!field || !met) return null
        const wanted = takesValue(operator) ? showValue(field, value, translator) : ''
        return (
          <div key={place} className={met.holds ? 'row' : 'row text-bad'}>
            {met.holds ? <Tick title={t('automations.yes')} /> : <Cross title={t('automations.no')} />}
            <span>
              {`${field.label} ${t(`automations.operators.${operator}`)} ${wanted} `}
              <span className="muted">
                {t('automations.dryRun.found', { value: met.found || t('automations.operators.empty') })}
              </span>
            </span>
          </div>
        )
      })}
      {trial.steps && <Steps isTrial steps={trial.steps} />}
    </section>
  )
}

/** It follows the rule as it is edited. */
export function DryRunPanel({ rule, fields, onClose }: PanelProps): ReactElement {
  const { t } = useTranslator()
  const subject = SUBJECT_OF[rule.trigger.type]
  const [search, setSearch] = useState('')
  const [tried, setTried] = useState<{ rule: Rule; trials: Trial[] }>()

  useEffect(() => {
    let isWanted = true
    const timer = setTimeout(
      () =>
        call('automations.dryRun', { rule, search }).then(
          (trials) => isWanted && setTried({ rule, trials }),
          showFailure,
        ),
      TYPING_PAUSE_MS,
    )
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [rule, search])

  const title = t('automations.dryRun.title')
  return (
    <SidePanel label={title} heading={<h2>{title}</h2>} onClose={onClose}>
      <div className="muted">{t('automations.dryRun.hint')}</div>
      {subject !== 'day' && (
        <InputGroup
          role="searchbox"
          leftIcon={<Search />}
          maxLength={100}
          aria-label={t(`automations.dryRun.search.${subject}`)}
          placeholder={t(`automations.dryRun.search.${subject}`)}
          value={search}
          onValueChange={(typed) => setSearch(typed)}
        />
      )}
      {!tried && <Spinner size={24} />}
      {tried?.trials.length === 0 && <div className="muted">{t('automations.dryRun.nothing')}</div>}
      {tried?.trials.map((trial) => (
        <TrialCard key={trial.id} trial={trial} rule={tried.rule} fields={fields} />
      ))}
    </SidePanel>
  )
}
