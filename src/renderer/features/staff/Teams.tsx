import type { Team } from '@core/staff/teams'
import { NO_LIMITS } from '@shared/departments'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { CheckListField } from '../../ui/choice-fields'
import { EditableList } from '../../ui/EditableList'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { showFailure } from '../../ui/toasts'
import { ExportListButton } from '../exporting/ExportButton'
import { describeLimits, LimitFields, type TeamDraft } from './DepartmentLimits'
import { memberNames, useMembers } from './members'

function useTeams(kind: Team['kind']): Team[] | undefined {
  return useRead('staff.listTeams', {}).data?.filter((team) => team.kind === kind)
}

interface TeamDialogProps {
  kind: Team['kind']
  team: Team | undefined
  onClose(): void
}

function TeamDialog({ kind, team, onClose }: TeamDialogProps): ReactElement {
  const { t } = useTranslator()
  const { id, name = '', user_ids = [], limits = NO_LIMITS } = team ?? {}
  const form = useForm<TeamDraft>({ defaultValues: { name, user_ids, limits } })
  const isDepartment = kind === 'department'
  const others = useTeams(kind)?.filter((other) => other.id !== id)
  const choices = (useMembers() ?? [])
    .filter((member) => member.is_active || user_ids.includes(member.id))
    .map((member) => {
      const present = others?.find((other) => other.user_ids.includes(member.id))
      return { value: member.id, label: present ? `${member.name} (${present.name})` : member.name }
    })
  return (
    <FormDialog
      title={t(`staff.teams.${kind}.${id ? 'edit' : 'add'}`)}
      form={form}
      onClose={onClose}
      isWide={isDepartment}
      onSave={(draft) =>
        call('staff.saveTeam', { id, kind, ...draft, limits: isDepartment ? draft.limits : undefined })
      }
    >
      <TextField control={form.control} name="name" label={t('staff.name')} autoFocus />
      <CheckListField control={form.control} name="user_ids" label={t('staff.title')} choices={choices} />
      <p className="muted">{t(`staff.teams.${kind}.onlyOne`)}</p>
      {isDepartment && <LimitFields control={form.control} />}
    </FormDialog>
  )
}

export function Teams({ kind }: { kind: Team['kind'] }): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const members = useMembers()
  const [removing, setRemoving] = useState<Team>()
  return (
    <EditableList
      title={t(`staff.teams.${kind}.title`)}
      action={
        <ExportListButton
          isCompact
          list="staff.listTeams"
          input={{ kind }}
          title={t(`staff.teams.${kind}.title`)}
        />
      }
      hint={t(`staff.teams.${kind}.hint`)}
      addText={t(`staff.teams.${kind}.add`)}
      items={useTeams(kind)}
      keyOf={(team) => team.id}
      dialog={(team, onClose) => <TeamDialog kind={kind} team={team} onClose={onClose} />}
      onRemove={(team) => setRemoving(team)}
      cells={(team) => (
        <>
          <td>{team.name}</td>
          <td>{memberNames(members, team.user_ids)}</td>
          {kind === 'department' && <td className="muted">{describeLimits(team.limits, translator)}</td>}
        </>
      )}
    >
      {removing && (
        <Confirm
          question={t('staff.teams.removeQuestion', { name: removing.name })}
          action={t('common.remove')}
          onConfirm={() => call('staff.removeTeam', { id: removing.id }).catch(showFailure)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </EditableList>
  )
}
