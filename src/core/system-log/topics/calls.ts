import { Can } from '@shared/permissions'
import type { Topic } from './topic'

/** The call log is its own record, and has its own readers. */
export const CALL_TOPICS: readonly Topic[] = [
  {
    table: 'call_reminders',
    needs: Can.ManageOrders,
    title: ['name'],
    fields: ['status', 'name', 'phone', 'assignee_id', 'note', 'due_at', 'order_id'],
    types: { status: { words: 'calls.statuses' } },
  },
  {
    table: 'phone_lines',
    needs: 'admin',
    title: ['name'],
    fields: ['name', 'hotline', 'sip_type', 'is_removed'],
  },
  {
    table: 'phone_line_users',
    needs: 'admin',
    owner: ['line_id', 'phone_lines'],
    title: ['user_id'],
    fields: ['extension', 'can_see_logs'],
  },
  {
    table: 'order_inspections',
    needs: Can.ManageOrders,
    owner: ['id', 'orders'],
    title: [],
    fields: ['inspector_id', 'verdict', 'note'],
  },
  {
    table: 'evaluations',
    needs: Can.ManageOrders,
    title: ['buyer_name'],
    fields: ['rating', 'comment', 'reply', 'order_id', 'is_removed'],
  },
]
