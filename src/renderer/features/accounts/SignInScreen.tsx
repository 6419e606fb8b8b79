import '../setup/setup.css'
import './accounts.css'
import { Barcode, Lock } from '@blueprintjs/icons'
import { type ReactElement, useEffect, useState } from 'react'
import { queryClient, useAppEvent } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { FormError } from '../../ui/form'
import { listenToKeyboard } from '../scanning/keyboard-scanner'
import { Welcome } from '../setup/Welcome'
import { OtherShops } from '../shops/OtherShops'
import { takeForSignIn } from './badge-scans'
import { ProviderButton } from './ProviderButton'
import { RecoverForm } from './RecoverForm'
import { SignInForm } from './SignInForm'
import { type SignInView, useSignIn } from './sign-in-state'
import { hasInputToLose } from './stored-input'

/** For a screen with no shell under it, whose listener would otherwise hear the scanners. */
function OwnScanListener(): null {
  useEffect(() => listenToKeyboard(takeForSignIn), [])
  useAppEvent((event) => {
    if (event.type === 'scanned') takeForSignIn(event.heard)
  })
  return null
}

function Choices({ view, onRecover }: { view: SignInView; onRecover(): void }): ReactElement {
  const { t, language } = useTranslator()
  const scanNotice = useSignIn((state) => state.scanNotice)
  const users = view.users.toSorted((a, b) => a.name.localeCompare(b.name, language))
  const absent = users.find(({ id }) => id === view.user_id)
  const [chosenId, setChosenId] = useState(absent?.id ?? (users.length === 1 ? users[0]?.id : undefined))
  const [hadUnsavedInput] = useState(hasInputToLose)
  const chosen = users.find(({ id }) => id === chosenId)
  const warns = absent && (hadUnsavedInput || chosen !== absent)
  return (
    <>
      <h2>{view.shop?.name}</h2>
      {absent ? (
        <p className="muted account-text">
          <Lock size={13} /> <b>{t('accounts.screen.locked')}</b>
          <br />
          {t('accounts.screen.lockedHint', { name: absent.name })}
        </p>
      ) : (
        <p className="muted account-text">{t('accounts.screen.who')}</p>
      )}
      <div className="sign-in-users">
        {users.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            title={name}
            aria-pressed={id === chosenId}
            onClick={() => setChosenId(id)}
          >
            <span className="ellipsis">{name}</span>
          </button>
        ))}
      </div>
      {warns && (
        <div className="notice tone-warn">{t('accounts.screen.dropsInput', { name: absent.name })}</div>
      )}
      {chosen && (chosen.has_password || chosen.has_pin) && (
        <SignInForm key={chosen.id} user={chosen} isUnlocking={chosen === absent} onRecover={onRecover} />
      )}
      {view.provider && <ProviderButton provider={view.provider} />}
      <FormError message={scanNotice} />
      {view.has_badges && (
        <p className="muted sign-in-badge">
          <Barcode /> {t('accounts.screen.orBadge')}
        </p>
      )}
      {!absent && <OtherShops />}
    </>
  )
}

/** Nothing here may open a popover or dialog: under the lock, those would be behind it. */
export function SignInScreen({ view }: { view: SignInView }): ReactElement {
  const [isRecovering, setIsRecovering] = useState(false)
  const [hasShell] = useState(
    () => view.state === 'locked' && queryClient.getQueryData(['shop.current', {}]) !== undefined,
  )
  return (
    <div className="setup">
      <Welcome />
      <div className="setup-choice">
        <div className="sign-in">
          {isRecovering ? (
            <RecoverForm onBack={() => setIsRecovering(false)} />
          ) : (
            <Choices view={view} onRecover={() => setIsRecovering(true)} />
          )}
        </div>
      </div>
      {!hasShell && <OwnScanListener />}
    </div>
  )
}
