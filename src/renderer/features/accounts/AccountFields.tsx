import './accounts.css'
import { Button } from '@blueprintjs/core'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import type { MessageKey } from '@shared/locales'
import type { Translator } from '@shared/translator'
import { type ReactElement, useState } from 'react'
import { call, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { showFailure } from '../../ui/toasts'
import { BadgeDialog } from './BadgeDialog'
import { type Account, ChangeDialog, type Issued, type Way } from './ChangeDialog'
import { RecoveryCodeDialog } from './RecoveryCode'

type Removable = Exclude<Way, 'recovery'>

/** The button's text while the way is not set, and once it is. */
const ACTIONS: Record<Way, [MessageKey, MessageKey]> = {
  password: ['accounts.fields.set', 'accounts.fields.change'],
  pin: ['accounts.fields.set', 'accounts.fields.change'],
  badge: ['accounts.badge.issue', 'accounts.badge.reissue'],
  identity: ['accounts.provider.link', 'accounts.fields.change'],
  recovery: ['accounts.recovery.renew', 'accounts.recovery.renew'],
}

function waysOf({ is_protected, has_provider, is_owner }: Account): Way[] {
  if (!is_protected) return ['password']
  const ways: Way[] = ['password', 'pin', 'badge']
  if (has_provider) ways.push('identity')
  if (is_owner) ways.push('recovery')
  return ways
}

/** Undefined while it is not set. */
function describe({ identity, methods }: Account, way: Way, { t }: Translator): string | undefined {
  if (way !== 'identity') {
    const method = methods.find(({ kind }) => kind === way)
    return method && t('accounts.fields.setAt', { at: method.set_at })
  }
  if (!identity) return undefined
  return identity.is_linked
    ? identity.email || t('accounts.provider.linked')
    : t('accounts.provider.waitingFor', identity)
}

/** A saved user's ways of signing in. Each change is saved at once, apart from any form around it. */
export function AccountFields({ userId }: { userId: string }): ReactElement | null {
  const translator = useTranslator()
  const { t } = translator
  const isOwn = useSession().user.id === userId
  const { data: account, error } = useRead('accounts.get', { user_id: userId }, { quiet: true })
  const [changing, setChanging] = useState<Way>()
  const [removing, setRemoving] = useState<Removable>()
  const [issued, setIssued] = useState<Issued>()
  if (error) return <p className="muted">{failureText(toFailure(error), translator)}</p>
  if (!account) return null
  if (!account.is_protected && !account.is_owner) return <p className="muted">{t('accounts.ownerFirst')}</p>

  return (
    // React hands a dialog's submit to the form that the dialog was opened from.
    <div onSubmit={(event) => event.stopPropagation()}>
      <table className="lines account-ways">
        <tbody>
          {waysOf(account).map((way) => {
            const state = describe(account, way, translator)
            const isRemovable = state && way !== 'recovery' && !(way === 'password' && isOwn)
            return (
              <tr key={way}>
                <th scope="row">{t(`accounts.kinds.${way}`)}</th>
                <td className={state ? undefined : 'muted'}>{state ?? t('accounts.fields.notSet')}</td>
                <td>
                  <div className="row">
                    {isRemovable && (
                      <Button
                        size="small"
                        variant="minimal"
                        text={t('accounts.fields.remove')}
                        onClick={() => setRemoving(way)}
                      />
                    )}
                    <Button
                      size="small"
                      text={t(ACTIONS[way][state ? 1 : 0])}
                      onClick={() => setChanging(way)}
                    />
                  </div>
                </td>
              </tr>
            )
          })}
        </tbody>
      </table>
      {changing && (
        <ChangeDialog
          userId={userId}
          account={account}
          way={changing}
          onIssued={setIssued}
          onClose={() => setChanging(undefined)}
        />
      )}
      {removing && (
        <Confirm
          question={t('accounts.fields.removeQuestion', { name: account.name })}
          action={t('accounts.fields.remove')}
          onConfirm={() => call('accounts.remove', { user_id: userId, kind: removing }).catch(showFailure)}
          onClose={() => setRemoving(undefined)}
        />
      )}
      {issued?.kind === 'badge' && (
        <BadgeDialog name={account.name} code={issued.code} onClose={() => setIssued(undefined)} />
      )}
      {issued?.kind === 'recovery' && (
        <RecoveryCodeDialog code={issued.code} onClose={() => setIssued(undefined)} />
      )}
    </div>
  )
}
