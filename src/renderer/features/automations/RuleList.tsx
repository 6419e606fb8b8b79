import { Button, Menu, MenuDivider, MenuItem, PopoverNext, Switch } from '@blueprintjs/core'
import { Flash, More } from '@blueprintjs/icons'
import type { AutomationView } from '@core/automations/rules'
import { actionsText, triggerText } from '@shared/automations/wording'
import { messageText } from '@shared/failure-text'
import { type ReactElement, useState } from 'react'
import { Link } from 'react-router'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { DROPDOWN } from '../../ui/dropdown'
import { EmptyState } from '../../ui/EmptyState'
import { useAction } from '../../ui/use-action'
import type { Draft } from './RuleEditor'

interface RowProps {
  automation: AutomationView
  place: number
  isLast: boolean
  onEdit(draft: Draft): void
}

function Counts({ automation: { id, counts } }: Pick<RowProps, 'automation'>): ReactElement {
  const { t } = useTranslator()
  const states = (['done', 'waiting', 'failed'] as const).filter((state) => counts[state] > 0)
  return (
    <>
      {states.length === 0 && <span className="muted">{t('automations.neverRan')}</span>}
      {states.map((state) => (
        <div key={state}>
          <Link className={state === 'failed' ? 'text-bad' : ''} to={`?tab=runs&rule=${id}&state=${state}`}>
            {t(`automations.counts.${state}`, { quantity: counts[state] })}
          </Link>
        </div>
      ))}
    </>
  )
}

function RuleRow({ automation, place, isLast, onEdit }: RowProps): ReactElement {
  const { id, name, rule, is_on, problem, counts } = automation
  const translator = useTranslator()
  const { t } = translator
  const [asking, setAsking] = useState<'remove' | 'turnOff'>()
  const turn = useAction('automations.turn')
  const move = useAction('automations.move')
  const remove = useAction('automations.remove')
  const copy = { ...rule, name: t('automations.copyOf', { name }) }
  const menu = (
    <Menu>
      <MenuItem text={t('common.edit')} onClick={() => onEdit(automation)} />
      <MenuItem text={t('automations.copy')} onClick={() => onEdit({ rule: copy })} />
      <MenuItem
        text={t('automations.earlier')}
        disabled={place === 0}
        onClick={() => move.run({ id, place: place - 1 })}
      />
      <MenuItem
        text={t('automations.later')}
        disabled={isLast}
        onClick={() => move.run({ id, place: place + 1 })}
      />
      <MenuDivider />
      <MenuItem intent="danger" text={t('automations.remove')} onClick={() => setAsking('remove')} />
    </Menu>
  )
  return (
    <tr>
      <td>
        <Switch
          aria-label={name}
          checked={is_on}
          onChange={() =>
            is_on && counts.waiting > 0 ? setAsking('turnOff') : turn.run({ id, is_on: !is_on })
          }
        />
      </td>
      <td className="rule-words">
        <button type="button" className="rule-name" onClick={() => onEdit(automation)}>
          {name}
        </button>
        <div className="muted">{`${triggerText(rule, translator)} → ${actionsText(rule, translator)}`}</div>
        {problem && <div className="text-bad">{messageText(problem, translator)}</div>}
      </td>
      <td className="rule-counts">
        <Counts automation={automation} />
      </td>
      <td>
        <PopoverNext {...DROPDOWN} content={menu} placement="bottom-end">
          <Button variant="minimal" icon={<More />} aria-label={t('automations.more', { name })} />
        </PopoverNext>
        {asking && (
          <Confirm
            question={t(`automations.${asking}Question`, { name, quantity: counts.waiting })}
            action={t(`automations.${asking}`)}
            onConfirm={() => (asking === 'remove' ? remove.run({ id }) : turn.run({ id, is_on: false }))}
            onClose={() => setAsking(undefined)}
          />
        )}
      </td>
    </tr>
  )
}

export function RuleList({
  automations,
  onEdit,
}: {
  automations: AutomationView[]
  onEdit(draft: Draft): void
}): ReactElement {
  const { t } = useTranslator()
  if (automations.length === 0)
    return <EmptyState icon={<Flash />} title={t('automations.empty')} hint={t('automations.emptyHint')} />
  return (
    <div className="page-body">
      <table className="lines rule-list" aria-label={t('automations.tabs.rules')}>
        <tbody>
          {automations.map((automation, place) => (
            <RuleRow
              key={automation.id}
              automation={automation}
              place={place}
              isLast={place === automations.length - 1}
              onEdit={onEdit}
            />
          ))}
        </tbody>
      </table>
      <p className="muted">{t('automations.listHint')}</p>
    </div>
  )
}
