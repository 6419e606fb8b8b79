import { refusal } from '@shared/failure'

export function sendMessage(..._given: unknown[]): never {
  throw refusal('automations.problems.gone')
}
export const sendWords = sendMessage
