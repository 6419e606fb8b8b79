import './toasts.css'
import { type Intent, OverlayToaster, type ToastProps } from '@blueprintjs/core'
import { Error as ErrorIcon, TickCircle, WarningSign } from '@blueprintjs/icons'
import { TOAST_MS } from '@shared/display'
import { toFailure } from '@shared/failure'
import { describeFailure } from '@shared/failure-text'
import { toastCorner } from '@shared/routes'
import { createRef, type ReactElement, type ReactNode } from 'react'
import { create } from 'zustand'
import { useTranslator } from '../app/translator'

const toaster = createRef<OverlayToaster>()
const useCorner = create<ReturnType<typeof toastCorner>>(() => 'bottom-right')

export function Toasts(): ReactElement {
  return <OverlayToaster ref={toaster} position={useCorner()} maxToasts={4} canEscapeKeyClear={false} />
}

function show(intent: Intent, icon: ReactElement, message: ReactNode, action?: ToastProps['action']): void {
  useCorner.setState(toastCorner(location.hash.slice(1).split('?')[0] ?? ''), true)
  toaster.current?.show({ intent, icon, message, action, timeout: TOAST_MS, isCloseButtonShown: false })
}

export function showSuccess(message: string, action?: ToastProps['action']): void {
  show('success', <TickCircle />, message, action)
}

export function showWarning(message: string): void {
  show('warning', <WarningSign />, message)
}

/** The general error handler. */
export function showFailure(error: unknown): void {
  for (const { text, emphasis } of describeFailure(toFailure(error), useTranslator.getState())) {
    show(
      'danger',
      <ErrorIcon />,
      <>
        {text} {emphasis && <strong>{emphasis}</strong>}
      </>,
    )
  }
}
