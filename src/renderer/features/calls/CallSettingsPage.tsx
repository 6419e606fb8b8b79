import './calls.css'
import type { Line } from '@core/calls/lines'
import { Route } from '@shared/routes'
import { type ReactElement, useState } from 'react'
import { call, type InputOf, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { CheckList } from '../../ui/choice-fields'
import { EditableList } from '../../ui/EditableList'
import { Page, Section } from '../../ui/Page'
import { PageLink } from '../../ui/PageLink'
import { showFailure } from '../../ui/toasts'
import { ExportListButton } from '../exporting/ExportButton'
import { type Member, memberNames, useMembers } from '../staff/members'
import { CallDelay } from './CallDelay'
import { LineDialog } from './LineDialog'

function Lines({ members }: { members: readonly Member[] }): ReactElement {
  const { t } = useTranslator()
  const lines = useRead('phoneLines.list', {}).data?.filter(({ is_removed }) => !is_removed)
  const [removing, setRemoving] = useState<Line>()
  const namesOf = (users: Line['users']): string =>
    memberNames(
      members,
      users.map(({ user_id }) => user_id),
    )
  const cells = ({ name, hotline, sip_type, users }: Line): ReactElement => {
    const names = namesOf(users.filter((user) => user.can_see_logs))
    return (
      <>
        <td>{name}</td>
        <td className="digits">{hotline}</td>
        <td className="muted">
          {[sip_type, namesOf(users), names && t('calls.lines.seeing', { names })]
            .filter(Boolean)
            .join(' · ')}
        </td>
      </>
    )
  }
  return (
    <EditableList<Line>
      title={t('calls.lines.title')}
      hint={t('calls.lines.hint')}
      action={<ExportListButton isCompact list="phoneLines.list" input={{}} title={t('calls.lines.title')} />}
      addText={t('calls.lines.add')}
      items={lines}
      keyOf={({ id }) => id}
      cells={cells}
      dialog={(line, onClose) => <LineDialog line={line} members={members} onClose={onClose} />}
      onRemove={setRemoving}
    >
      <p className="muted">
        {t('calls.lines.posting')}{' '}
        <PageLink to={`${Route.ThirdParty}?tab=tokens`}>{t('calls.lines.tokens')}</PageLink>
      </p>
      {lines?.length === 0 && <p>{t('calls.lines.empty')}</p>}
      {removing && (
        <Confirm
          question={t('calls.lines.removeQuestion', { name: removing.name })}
          action={t('common.delete')}
          onConfirm={() => call('phoneLines.remove', { id: removing.id }).catch(showFailure)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </EditableList>
  )
}

export default function CallSettingsPage(): ReactElement | null {
  const { t } = useTranslator()
  const { data: settings } = useRead('shop.settings', {})
  const members = useMembers()
  if (!settings || !members) return null
  const configure = (change: InputOf<'calls.configure'>): unknown =>
    call('calls.configure', change).catch(showFailure)
  const { staff_users } = settings.call_inspection_configs
  const offered = members.filter(({ id, takes_orders }) => takes_orders || staff_users.includes(id))
  return (
    <Page title={t('calls.settings.title')} scrolls>
      <div className="call-settings">
        <Lines members={members} />
        <div className="card">
          <Section title={t('calls.settings.delay')}>
            <p className="muted">{t('calls.settings.delayHint')}</p>
            <CallDelay
              delay={settings.telesales_config}
              onChange={(telesales_config) => configure({ telesales_config })}
            />
          </Section>
        </div>
        <div className="card">
          <Section title={t('calls.inspection.inspectors')}>
            <p className="muted">{t('calls.inspection.hint')}</p>
            <CheckList
              label={t('calls.inspection.inspectors')}
              choices={offered.map(({ id, name }) => ({ value: id, label: name }))}
              value={staff_users}
              onValueChange={(chosen) => configure({ call_inspection_configs: { staff_users: chosen } })}
            />
          </Section>
        </div>
      </div>
    </Page>
  )
}
