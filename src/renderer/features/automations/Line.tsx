import type { Problems } from '@shared/automations/problems'
import { messageText } from '@shared/failure-text'
import { createContext, type ReactElement, type ReactNode, use } from 'react'
import { useTranslator } from '../../app/translator'

/** These only say that something is not filled in yet, so they wait until the rule is saved or tried. */
const UNFILLED = ['name', 'choose', 'words', 'noActions', 'noRecipients'].map(
  (name) => `automations.problems.${name}`,
)

export const Judgement = createContext<{ problems: Problems; isFinal: boolean }>({
  problems: {},
  isFinal: false,
})

/** The reasons why these parts of the rule are refused. */
export function Reasons({ paths }: { paths: readonly string[] }): ReactNode {
  const translator = useTranslator()
  const { problems, isFinal } = use(Judgement)
  return paths.map((path) => {
    const problem = problems[path]
    if (!problem || (!isFinal && UNFILLED.includes(String(problem.message_code)))) return null
    return (
      <div key={path} className="text-bad rule-reason" role="alert">
        {messageText(problem, translator)}
      </div>
    )
  })
}

interface LineProps {
  label: string
  /** The part of the rule that it holds. */
  path?: string
  hint?: ReactNode
  children: ReactNode
}

export function Line({ label, path, hint, children }: LineProps): ReactElement {
  return (
    <div className="rule-line">
      <span className="muted">{label}</span>
      <div>
        <div className="row">{children}</div>
        <Reasons paths={path ? [path] : []} />
        {hint && <div className="muted rule-reason">{hint}</div>}
      </div>
    </div>
  )
}
