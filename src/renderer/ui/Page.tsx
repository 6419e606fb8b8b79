import type { ReactElement, ReactNode } from 'react'

interface PageProps {
  title: string
  /** Buttons, with the one primary action last. */
  actions?: ReactNode
  /** A padded body that scrolls, for forms and reports. Lists fill the page and scroll by themselves. */
  scrolls?: boolean
  children: ReactNode
}

export function Page({ title, actions, scrolls, children }: PageProps): ReactElement {
  return (
    <div className="page">
      <header className="page-header">
        <h1>{title}</h1>
        <div className="row">{actions}</div>
      </header>
      {scrolls ? <div className="page-body">{children}</div> : children}
    </div>
  )
}

export function FilterBar({ children }: { children: ReactNode }): ReactElement {
  return <div className="filter-bar">{children}</div>
}

export function Section({
  title,
  action,
  children,
}: {
  title: string
  action?: ReactNode
  children: ReactNode
}): ReactElement {
  return (
    <section className="section">
      <header>
        <h2>{title}</h2>
        {action}
      </header>
      {children}
    </section>
  )
}
