import { Lock, Unlock } from '@blueprintjs/icons'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'

/** Says when this computer cannot encrypt keys. With `alsoWhenSafe`, it also says when it can. */
export function KeyProtectionNotice({ alsoWhenSafe }: { alsoWhenSafe?: boolean }): ReactElement | null {
  const translator = useTranslator()
  const { data: protection, error } = useRead('secrets.protection', {}, { quiet: true })
  if (error) return <p className="notice tone-bad">{failureText(toFailure(error), translator)}</p>
  const isSafe = protection !== 'none'
  if (!protection || (isSafe && !alsoWhenSafe)) return null
  return (
    <p className={`notice tone-${isSafe ? 'good' : 'warn'}`}>
      {isSafe ? <Lock /> : <Unlock />}
      {translator.t(`secrets.protection.${protection}`)}
    </p>
  )
}
