import { Button, HTMLSelect } from '@blueprintjs/core'
import { passesInspectorCheck } from '@shared/call-inspection'
import { INSPECTION_VERDICTS, type InspectionVerdict } from '@shared/calls'
import { Can, may } from '@shared/permissions'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { SelectField } from '../../ui/choice-fields'
import { FormDialog } from '../../ui/FormDialog'
import { TextField } from '../../ui/form'
import { showFailure } from '../../ui/toasts'
import { useMemberChoices } from '../staff/members'
import { VerdictBadge } from './parts'

interface VerdictProps {
  orderId: string
  given: { verdict: InspectionVerdict | null; note: string }
  onClose(): void
}

function VerdictDialog({ orderId: order_id, given, onClose }: VerdictProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { verdict: given.verdict ?? 'passed', note: given.note } })
  return (
    <FormDialog
      title={t('calls.inspection.title')}
      form={form}
      onSave={(values) => call('inspections.judge', { ...values, order_id })}
      onClose={onClose}
    >
      <SelectField
        control={form.control}
        name="verdict"
        label={t('logFields.verdict')}
        autoFocus
        choices={INSPECTION_VERDICTS.map((value) => ({
          value,
          label: t(`calls.inspection.verdicts.${value}`),
        }))}
      />
      <TextField control={form.control} name="note" label={t('common.note')} />
    </FormDialog>
  )
}

/** An order's inspector and their verdict. Absent in a shop that has no inspectors. */
export function Inspection({ orderId: order_id }: { orderId: string }): ReactElement | null {
  const { t } = useTranslator()
  const { user } = useSession()
  const configs = useRead('shop.settings', {}).data?.call_inspection_configs
  const inspection = useRead('inspections.page', { order_id }).data?.rows[0]
  const inspectorId = inspection?.inspector_id ?? null
  const members = useMemberChoices('takes_orders', inspectorId)
  const [isJudging, setIsJudging] = useState(false)
  if (!configs || (configs.staff_users.length === 0 && !inspection)) return null
  const choices = members.filter(
    ({ value }) => value === null || value === inspectorId || configs.staff_users.includes(value),
  )
  return (
    <div className="row">
      <span className="muted">{t('logFields.inspector_id')}</span>
      <HTMLSelect
        aria-label={t('logFields.inspector_id')}
        disabled={!passesInspectorCheck(user, inspectorId, configs)}
        value={inspectorId ?? ''}
        options={choices.map(({ value, label }) => ({ value: value ?? '', label }))}
        onChange={({ target }) =>
          call('inspections.setInspector', { order_id, inspector_id: target.value || null }).catch(
            showFailure,
          )
        }
      />
      {inspection && <VerdictBadge verdict={inspection.verdict} />}
      <span className="grow ellipsis" title={inspection?.note}>
        {inspection?.note}
      </span>
      {inspection && (inspectorId === user.id || may(user, Can.ManageSettings)) && (
        <Button size="small" text={t('calls.inspection.judge')} onClick={() => setIsJudging(true)} />
      )}
      {inspection && isJudging && (
        <VerdictDialog orderId={order_id} given={inspection} onClose={() => setIsJudging(false)} />
      )}
    </div>
  )
}
