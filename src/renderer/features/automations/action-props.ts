import type { Choices } from '@shared/automations/choices'
import type { ActionOf, ActionType, SubjectKind } from '@shared/automations/rule'

export interface ActionProps<Type extends ActionType> {
  action: ActionOf<Type>
  /** Where its problems are, such as `actions.2`. */
  path: string
  subject: SubjectKind
  choices: Choices
  onChange(change: Partial<ActionOf<Type>>): void
}
