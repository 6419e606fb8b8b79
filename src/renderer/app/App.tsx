import { BlueprintProvider, Button } from '@blueprintjs/core'
import { Database } from '@blueprintjs/icons'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import { createTranslator } from '@shared/translator'
import { QueryClientProvider } from '@tanstack/react-query'
import { type ReactElement, useLayoutEffect } from 'react'
import { RouterProvider } from 'react-router'
import { SignInGuard } from '../features/accounts/SignInGuard'
import { useIsMakingDemo } from '../features/setup/demo-progress'
import { FirstRun } from '../features/setup/FirstRun'
import { EmptyState } from '../ui/EmptyState'
import { Toasts } from '../ui/toasts'
import { queryClient, useRead } from './api'
import { router } from './router'
import { SessionContext } from './session'
import { setTranslator, useTranslator } from './translator'

function OpenShop(): ReactElement | null {
  const translator = useTranslator()
  const { data: session, error } = useRead('shop.current', {}, { quiet: true })
  const shop = session?.shop
  const isMakingDemo = useIsMakingDemo()
  useLayoutEffect(() => {
    if (shop) setTranslator(createTranslator(shop.language, shop))
  }, [shop])

  if (isMakingDemo || (error && toFailure(error).message_code === 'errors.noShop')) return <FirstRun />
  if (session) {
    return (
      <SessionContext value={session}>
        <RouterProvider router={router} />
      </SessionContext>
    )
  }
  if (!error) return null
  return (
    <main className="fill">
      <EmptyState
        icon={<Database />}
        title={translator.t('common.cannotOpenShop')}
        hint={failureText(toFailure(error), translator)}
      >
        <Button text={translator.t('common.retry')} onClick={() => location.reload()} />
      </EmptyState>
    </main>
  )
}

export function App(): ReactElement {
  return (
    <QueryClientProvider client={queryClient}>
      <BlueprintProvider>
        <SignInGuard>
          <OpenShop />
        </SignInGuard>
        <Toasts />
      </BlueprintProvider>
    </QueryClientProvider>
  )
}
