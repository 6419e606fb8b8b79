import type { Failure } from './failure'
import { failureText } from './failure-text'
import type { MessageKey } from './locales'
import { Route } from './routes'
import type { Translator } from './translator'

export function attentionLink(id: string): string {
  return `${Route.Attention}?open=${id}`
}

export function whatWasDone({ kind, name }: { kind: string; name: string }, { t }: Translator): string {
  if (kind === 'station') return t('stations.attention.kinds.station')
  return t(`commandNames.${name}` as MessageKey, { defaultValue: t('stations.attention.unknownCommand') })
}

/** A refusal names a record that it cannot find by its id, which tells a person nothing. */
const RAW_IDS = / ?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g

export function reasonsText({ reasons }: { reasons: readonly Failure[] }, translator: Translator): string {
  return reasons
    .map((reason) => failureText(reason, translator))
    .join(' ')
    .replace(RAW_IDS, '')
}
