import { badgeIn } from '@shared/accounts'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import type { HeardScan } from '@shared/scanning/scan'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { showFailure } from '../../ui/toasts'
import { fillField } from '../scanning/field-snapshot'
import { useSignIn } from './sign-in-state'
import { hasInputToLose } from './stored-input'

function showOnScreen(error: unknown): void {
  useSignIn.setState({ scanNotice: failureText(toFailure(error), useTranslator.getState()) })
}

/** A password manager types as fast as a scanner. */
function giveToPasswordField({ keys }: HeardScan): void {
  const field = document.activeElement
  if (keys && field instanceof HTMLInputElement && field.autocomplete === 'current-password') {
    fillField(field, field.value + keys.typed)
  }
}

/** Takes badges, and every scan while nobody is signed in. It answers whether it took the scan. */
export function takeForSignIn(heard: HeardScan): boolean {
  const state = useSignIn.getState().view?.state ?? 'open'
  const code = state === 'open' ? undefined : badgeIn(heard)
  if (state === 'locked' || state === 'signed_out') {
    const { t } = useTranslator.getState()
    useSignIn.setState({ scanNotice: code ? undefined : t('accounts.screen.notABadge') })
    if (code) call('signIn.withBadge', { code }).catch(showOnScreen)
    else giveToPasswordField(heard)
    return true
  }
  if (!code) return false
  // The lock screen says what would be lost, and a second scan goes ahead.
  const change = hasInputToLose() ? call('signIn.lock', {}) : call('signIn.withBadge', { code })
  change.catch(showFailure)
  return true
}
