import type { Message } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'

/** For a field's hint: why what has been typed so far would be refused. */
export function problemHint(problem: Message | undefined): ReactElement | undefined {
  return (
    problem && (
      <span role="alert" className="text-bad">
        {failureText({ success: false, ...problem }, useTranslator.getState())}
      </span>
    )
  )
}
