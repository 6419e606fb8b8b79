import { Button, InputGroup } from '@blueprintjs/core'
import { Play } from '@blueprintjs/icons'
import type { AutomationView } from '@core/automations/rules'
import { circleThrough } from '@shared/automations/circles'
import { type Problems, ruleProblems } from '@shared/automations/problems'
import { kindOf, type Rule } from '@shared/automations/rule'
import { codeKey } from '@shared/text'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { Page, Section } from '../../ui/Page'
import { showSuccess } from '../../ui/toasts'
import { useUnsaved } from '../../ui/unsaved'
import { useAction } from '../../ui/use-action'
import { ActionList } from './ActionList'
import { ConditionList } from './ConditionList'
import { DryRunPanel } from './DryRunPanel'
import { Judgement, Line } from './Line'
import { TriggerFields } from './TriggerFields'

export type Draft = Pick<AutomationView, 'rule'> & Partial<Pick<AutomationView, 'id' | 'revision' | 'is_on'>>

interface EditorProps {
  draft: Draft
  automations: readonly AutomationView[]
  onClose(): void
}

export function RuleEditor({ draft, automations, onClose }: EditorProps): ReactElement {
  const { id, revision, is_on = true } = draft
  const { t } = useTranslator()
  const [rule, setRule] = useState(draft.rule)
  const [isFinal, setIsFinal] = useState(false)
  const [shown, setShown] = useState<'dryRun' | 'leaving'>()
  const choices = useRead(
    'automations.choices',
    { trigger: kindOf(rule.trigger) },
    { keepPrevious: true },
  ).data
  const save = useAction('automations.save')
  const isChanged = rule !== draft.rule
  useUnsaved(isChanged)

  const others = automations.filter((other) => other.id !== id)
  const problems: Problems = choices ? ruleProblems(rule, choices) : {}
  if (others.some(({ name }) => codeKey(name) === codeKey(rule.name)))
    problems.name = { message_code: 'errors.nameInUse' }
  const isValid = choices !== undefined && Object.keys(problems).length === 0
  const circle = circleThrough(
    rule,
    others.filter((other) => other.is_on).map((other) => other.rule),
  )
  const change = (part: Partial<Rule>): void => setRule((current) => ({ ...current, ...part }))

  /** Shows all that is still lacking, and goes to the first of it. */
  function isReady(): boolean {
    setIsFinal(true)
    requestAnimationFrame(() =>
      document.querySelector('.rule-editor [role=alert]')?.scrollIntoView({ block: 'center' }),
    )
    return isValid
  }

  async function submit(): Promise<void> {
    if (!isReady() || !(await save.run({ id, revision, rule, is_on }))) return
    showSuccess(t(is_on ? 'automations.editor.savedOn' : 'automations.editor.savedOff'))
    onClose()
  }

  const actions = (
    <>
      <Button text={t('common.cancel')} onClick={() => (isChanged ? setShown('leaving') : onClose())} />
      <Button
        icon={<Play />}
        text={t('automations.dryRun.title')}
        onClick={() => isReady() && setShown('dryRun')}
      />
      <Button intent="primary" text={t('common.save')} loading={save.isRunning} onClick={submit} />
    </>
  )
  return (
    <Page title={t(id ? 'automations.editor.edit' : 'automations.new')} actions={actions}>
      <Judgement value={{ problems, isFinal }}>
        {choices && (
          <div className="page-body rule-editor">
            <Line label={t('automations.name')} path="name">
              <InputGroup
                fill
                autoFocus={!rule.name}
                maxLength={100}
                aria-label={t('automations.name')}
                value={rule.name}
                onValueChange={(name) => change({ name })}
              />
            </Line>
            <Section title={t('automations.editor.when')}>
              <TriggerFields rule={rule} choices={choices} onChange={change} />
            </Section>
            <Section title={t('automations.editor.if')}>
              <ConditionList rule={rule} fields={choices.fields} onChange={change} />
            </Section>
            <Section title={t('automations.editor.do')}>
              <ActionList rule={rule} choices={choices} onChange={change} />
              {circle.length > 0 && (
                <div className="notice tone-warn" role="status">
                  {t('automations.editor.circle', { names: circle.map(({ name }) => name).join(' → ') })}
                </div>
              )}
            </Section>
          </div>
        )}
      </Judgement>
      {shown === 'dryRun' && isValid && (
        <DryRunPanel rule={rule} fields={choices.fields} onClose={() => setShown(undefined)} />
      )}
      {shown === 'leaving' && (
        <Confirm
          question={t('common.dropQuestion')}
          action={t('common.drop')}
          onConfirm={onClose}
          onClose={() => setShown(undefined)}
        />
      )}
    </Page>
  )
}
