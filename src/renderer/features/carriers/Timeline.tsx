import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'
import { UserName } from '../../ui/labels'

interface Step {
  id: string
  at: number
  text: string
  note: string
  user_name: string | null
}

export function Timeline({ steps }: { steps: readonly Step[] }): ReactElement | null {
  const { dateTime } = useTranslator()
  if (steps.length === 0) return null
  return (
    <ol className="shipment-steps">
      {steps.map((step) => (
        <li key={step.id}>
          <span className="muted digits">{dateTime(step.at)}</span>
          <span className="grow">{[step.text, step.note].filter(Boolean).join(' · ')}</span>
          <span className="muted">
            <UserName name={step.user_name} />
          </span>
        </li>
      ))}
    </ol>
  )
}
