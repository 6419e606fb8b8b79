import { refusal } from '@shared/failure'

export function setField(): never {
  throw refusal('automations.problems.gone')
}
export const assignRecord: (...given: unknown[]) => never = setField
