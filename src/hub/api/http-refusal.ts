import { type MessageParams, Refusal } from '@shared/failure'
import type { MessageKey } from '@shared/locales'

export class HttpRefusal extends Refusal {
  constructor(
    readonly status: number,
    code: MessageKey,
    params?: MessageParams,
  ) {
    super({ message_code: code, params })
  }
}
