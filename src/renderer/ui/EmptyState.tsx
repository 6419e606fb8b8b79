import { cloneElement, type ReactElement, type ReactNode } from 'react'

interface EmptyStateProps {
  icon: ReactElement<{ size?: number }>
  title: string
  /** What to do about it. */
  hint?: string
  /** Buttons. */
  children?: ReactNode
}

export function EmptyState({ icon, title, hint, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state">
      {cloneElement(icon, { size: 36 })}
      <h2>{title}</h2>
      {hint && <p>{hint}</p>}
      <div className="row">{children}</div>
    </div>
  )
}
