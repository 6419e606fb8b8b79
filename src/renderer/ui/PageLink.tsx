import type { ReactElement } from 'react'
import { Link, type LinkProps } from 'react-router'
import { useMayOpen } from '../app/may-open'

/** A link into another part of the app. It is plain text where that page would only refuse, or is turned off. */
export function PageLink(props: LinkProps & { to: string }): ReactElement {
  const mayOpen = useMayOpen()
  return mayOpen(props.to) ? <Link {...props} /> : <span className={props.className}>{props.children}</span>
}
