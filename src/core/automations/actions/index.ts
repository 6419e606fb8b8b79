import type { Action, ActionType } from '@shared/automations/rule'
import type { Db } from '../../tables'
import { sendMessage } from './message'
import { notify, sendSummary } from './notify'
import { assignOrder, setStatus, tagOrder } from './orders'
import { print } from './print'
import { assignRecord, setField } from './records'
import { remind } from './remind'
import type { Act, Done, Scene } from './scene'
import { callWebhook } from './webhook'

const ACTS: { [Type in ActionType]: Act<Type> } = {
  tag: tagOrder,
  assign: (tx, action, scene) =>
    ('table_id' in scene.automation.rule.trigger ? assignRecord : assignOrder)(tx, action, scene),
  set_status: setStatus,
  set_field: setField,
  remind,
  notify,
  print,
  summary: sendSummary,
  webhook: callWebhook,
  message: sendMessage,
}

export function act(tx: Db, action: Action, scene: Scene): Promise<Done> {
  return (ACTS[action.type] as Act<ActionType>)(tx, action, scene)
}
