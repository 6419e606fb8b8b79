import { messageText } from '@shared/failure-text'
import type { ReactElement } from 'react'
import { type Control, get, type Path, type UseFormReturn, useWatch } from 'react-hook-form'
import { useTranslator } from '../../../app/translator'
import { problemsOf, type RuleValues } from './values'

export interface RuleForm {
  form: UseFormReturn<RuleValues>
  values: RuleValues
  /** What is wrong with a field, once it has been typed in or the user has tried to save. */
  problem(path: string): ReactElement | undefined
  /** The props that tie a field to the form and to its problem. */
  bind(name: Path<RuleValues>): {
    control: Control<RuleValues>
    name: Path<RuleValues>
    hint: ReactElement | undefined
  }
}

/** Problems that follow from another field, and so cannot wait for their own to be typed in. */
const FOLLOWING = /^(ends_on|min_quantity|max_uses_per_\w+|items\.\d+\.product_id)$/

export function useRuleForm(form: UseFormReturn<RuleValues>): RuleForm {
  const translator = useTranslator()
  const { control, formState } = form
  const values = useWatch({ control, compute: (typed) => structuredClone(typed) })
  const problems = problemsOf(values)
  const { dirtyFields, touchedFields, isSubmitted } = formState

  function problem(path: string): ReactElement | undefined {
    const found = problems[path]
    const isMet =
      isSubmitted ||
      FOLLOWING.test(path) ||
      get(dirtyFields, path) === true ||
      get(touchedFields, path) === true
    // An unreadable figure has its field's own message.
    if (!found || !isMet || get(values, path) === null) return undefined
    return (
      <span className="rule-problem text-bad" role="alert">
        {messageText(found, translator)}
      </span>
    )
  }

  return { form, values, problem, bind: (name) => ({ control, name, hint: problem(name) }) }
}
