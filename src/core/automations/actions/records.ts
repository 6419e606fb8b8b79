import { isEmpty } from '@shared/automations/conditions'
import { showValue } from '@shared/automations/placeholders'
import type { ActionOf } from '@shared/automations/rule'
import { addDays, startOfDay } from '@shared/dates'
import { refusal } from '@shared/failure'
import { changeCrmRecord } from '../../crm/for-automations'
import type { GivenValue } from '../../crm/records/check-value'
import { nextInTurn } from '../../order-list/rotation'
import { staffOnShift } from '../../staff/shifts'
import { readActors } from '../../staff/store'
import type { Db } from '../../tables'
import type { Act, Scene } from './scene'

/** Returns whether the record changed. */
async function write(
  tx: Db,
  { context, subject }: Scene,
  fieldId: string,
  value: GivenValue,
): Promise<boolean> {
  let hasChanged = false
  const emit: typeof context.emit = (event) => {
    hasChanged ||= event.type === 'crm.changed' && event.records.length > 0
    context.emit(event)
  }
  await changeCrmRecord(tx, { ...context, emit }, subject.id, { [fieldId]: value })
  return hasChanged
}

/** For a date, the action's value is the number of days from the run. */
function valuesOf(
  { field: key, value }: ActionOf<'set_field'>,
  scene: Scene,
): { label: string; given: GivenValue; shown: string } {
  const { fields, context, translator } = scene
  const field = fields.find((one) => one.key === key)
  if (!field) throw refusal('automations.problems.gone')
  const { label, kind } = field
  if (kind === 'day') {
    const day = addDays(context.businessDate, Number(value))
    return { label, given: startOfDay(day, context.shop.timezone), shown: translator.day(day) }
  }
  let given: typeof value | boolean = value
  if (kind === 'text') given = scene.fillIn(String(value ?? ''))
  if (kind === 'flag') given = value === 1
  return { label, given, shown: showValue(field, given, translator) }
}

export const setField: Act<'set_field'> = async (tx, action, scene) => {
  const { t } = scene.translator
  const { label, given, shown } = valuesOf(action, scene)
  if (!(await write(tx, scene, action.field, given)))
    return { words: t('automations.steps.fieldKept', { field: label }), isUnchanged: true }
  return {
    words: t('automations.steps.fieldSet', {
      field: label,
      value: shown || t('automations.operators.empty'),
    }),
  }
}

export const assignRecord: Act<'assign'> = async (
  tx,
  { field, user_ids, on_shift_only, keep_assigned },
  scene,
) => {
  const { context, subject } = scene
  const { t } = scene.translator
  const chosen = (await readActors(tx))
    .map(({ user }) => user)
    .filter((user) => user.is_active && user_ids.includes(user.id))
  const holder = subject.values[field]
  if (!isEmpty(holder) && (keep_assigned || chosen.some((user) => user.name === holder)))
    return { words: t('automations.steps.keptAssignee', { name: holder }), isUnchanged: true }
  const onShift = on_shift_only ? await staffOnShift(tx, context.shop, context.now) : user_ids
  const id = await nextInTurn(
    tx,
    chosen.map((user) => user.id).filter((one) => onShift.includes(one)),
  )
  const name = chosen.find((user) => user.id === id)?.name ?? ''
  await write(tx, scene, field, name)
  return { words: t('automations.steps.assigned', { name }) }
}
