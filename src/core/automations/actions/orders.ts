import { present } from '@shared/collections'
import { refusal } from '@shared/failure'
import { rankOf } from '@shared/order-status'
import { rotationStaff, takeTurn } from '../../order-list/rotation'
import { takesOrdersOf } from '../../orders/assignee'
import { moveAsStaff } from '../../orders/change-status'
import { editOrder } from '../../orders/edits'
import { requireOrder } from '../../orders/store'
import { chooseTags, tagIdsByOrder } from '../../orders/tags'
import { readActors } from '../../staff/store'
import type { Act } from './scene'

export const tagOrder: Act<'tag'> = async (tx, { add, remove }, { context, subject, translator: { t } }) => {
  const { order } = await requireOrder(tx, subject.id)
  const had = (await tagIdsByOrder(tx, [order.id])).get(order.id) ?? []
  const changes = await chooseTags(tx, context, order.id, [
    ...had.filter((id) => !remove.includes(id)),
    ...add,
  ])
  if (changes.length === 0) return { words: t('automations.steps.tagsUnchanged'), isUnchanged: true }
  await editOrder(tx, context, order, {}, changes)
  const told = changes.map(({ from, to }) =>
    to ? t('automations.steps.tagged', { name: to }) : t('automations.steps.untagged', { name: from }),
  )
  return { words: told.join('; ') }
}

export const assignOrder: Act<'assign'> = async (tx, action, { context, subject, translator: { t } }) => {
  const { order } = await requireOrder(tx, subject.id)
  const everyone = await readActors(tx)
  const nameOf = (id: string): string => everyone.find(({ user }) => user.id === id)?.user.name ?? ''
  if (order.assignee_id && (action.keep_assigned || action.user_ids.includes(order.assignee_id)))
    return {
      words: t('automations.steps.keptAssignee', { name: nameOf(order.assignee_id) }),
      isUnchanged: true,
    }
  const chosen = everyone.filter(({ user }) => user.is_active && action.user_ids.includes(user.id))
  const staff = action.on_shift_only
    ? await rotationStaff(tx, context, action.user_ids)
    : chosen.map(({ actor }) => actor)
  if (!staff.some((actor) => takesOrdersOf(actor, order.warehouse_id)))
    throw refusal('automations.errors.nobodyTakes')
  const assignee_id = await takeTurn(tx, staff, order.warehouse_id)
  await editOrder(tx, context, order, { assignee_id })
  return { words: t('automations.steps.assigned', { name: nameOf(assignee_id) }) }
}

/**
 * Staff may have got further with an order before the rule's turn came. So it is moved back only from the very
 * status that set the rule off.
 */
export const setStatus: Act<'set_status'> = async (tx, action, { context, subject, translator: { t } }) => {
  const found = await requireOrder(tx, subject.id)
  const [from, to] = [found.order.status, present(action.status)]
  if (from === to || (rankOf(to) < rankOf(from) && subject.values.taken_status !== from))
    return { words: t('automations.steps.statusKept', { from }), isUnchanged: true }
  await moveAsStaff(tx, context, [found], { to })
  return { words: t('automations.steps.moved', { from, to }) }
}
