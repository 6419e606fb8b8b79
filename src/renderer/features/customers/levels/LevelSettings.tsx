import { Button } from '@blueprintjs/core'
import type { Level } from '@core/customers/levels'
import { ruleText } from '@shared/customers/level-rule-text'
import { type ReactElement, useState } from 'react'
import { call, useRead } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { EditableList } from '../../../ui/EditableList'
import { showFailure, showSuccess } from '../../../ui/toasts'
import { ExportListButton } from '../../exporting/ExportButton'
import { LevelDialog } from './LevelDialog'

/** Applies the rules to every customer. `reviewed` counts them while it runs. */
function useReview(): { reviewed: number | undefined; start(): void } {
  const { t } = useTranslator()
  const [reviewed, setReviewed] = useState<number>()
  async function reviewAll(): Promise<void> {
    const counts = { reviewed: 0, moved: 0 }
    let after: string | undefined
    do {
      setReviewed(counts.reviewed)
      const step = await call('customers.reviewLevels', { after })
      counts.reviewed += step.reviewed
      counts.moved += step.moved
      after = step.next ?? undefined
    } while (after)
    showSuccess(t('rewards.levels.reviewed', counts))
  }
  const start = (): void =>
    void reviewAll()
      .catch(showFailure)
      .finally(() => setReviewed(undefined))
  return { reviewed, start }
}

export function LevelSettings(): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const { data: levels = [] } = useRead('customers.levels', {})
  const [removing, setRemoving] = useState<Level>()
  const { reviewed, start } = useReview()
  const hasRules = levels.some(({ rule }) => rule)
  const actions = (
    <>
      {hasRules && (
        <Button
          size="small"
          variant="minimal"
          intent="primary"
          disabled={reviewed !== undefined}
          text={t(reviewed === undefined ? 'rewards.levels.review' : 'rewards.levels.reviewing', {
            reviewed,
          })}
          onClick={start}
        />
      )}
      <ExportListButton isCompact list="customers.levels" input={{}} title={t('customers.levels.title')} />
    </>
  )

  async function remove({ id }: Level): Promise<void> {
    await call('customers.removeLevel', { id })
    if (hasRules) start()
  }

  return (
    <EditableList<Level>
      title={t('customers.levels.title')}
      action={actions}
      hint={t('customers.levels.hint')}
      addText={t('customers.levels.add')}
      items={levels}
      keyOf={(level) => level.id}
      dialog={(level, onClose) => (
        <LevelDialog level={level} levels={levels} onRulesChanged={start} onClose={onClose} />
      )}
      onRemove={setRemoving}
      cells={({ name, rule }) => (
        <>
          <td>{name}</td>
          <td className="muted">
            {rule
              ? t('rewards.levels.from', { rule: ruleText(rule, translator) })
              : t('rewards.levels.byHand')}
          </td>
        </>
      )}
    >
      {removing && (
        <Confirm
          question={t('customers.levels.removeQuestion', { name: removing.name })}
          action={t('common.remove')}
          onConfirm={() => remove(removing).catch(showFailure)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </EditableList>
  )
}
