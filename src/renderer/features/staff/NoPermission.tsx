import { Button } from '@blueprintjs/core'
import { Lock } from '@blueprintjs/icons'
import type { Failure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import type { MessageKey } from '@shared/locales'
import type { ReactElement } from 'react'
import { useNavigate } from 'react-router'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { UserMenu } from '../accounts/UserMenu'

interface NoPermissionProps {
  permission: Failure['permission']
  /** A page that the user may open. */
  home: { path: string; label: MessageKey } | undefined
}

export function NoPermission({ permission, home }: NoPermissionProps): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const navigate = useNavigate()
  return (
    <EmptyState icon={<Lock />} title={failureText({ success: false, permission }, translator)}>
      {home && (
        <Button text={t('rights.goTo', { page: t(home.label) })} onClick={() => navigate(home.path)} />
      )}
    </EmptyState>
  )
}

/** In place of the whole app, for someone who has signed in and may do nothing. */
export function NoRightsYet(): ReactElement {
  const { t } = useTranslator()
  return (
    <main className="fill">
      <EmptyState icon={<Lock />} title={t('rights.noneYet')} hint={t('rights.noneYetHint')}>
        <UserMenu />
      </EmptyState>
    </main>
  )
}
