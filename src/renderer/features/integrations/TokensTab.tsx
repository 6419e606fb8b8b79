import { Button } from '@blueprintjs/core'
import { Key, Plus } from '@blueprintjs/icons'
import { scopeLabel } from '@shared/integrations'
import { type ReactElement, useState } from 'react'
import { type ResultOf, useRead } from '../../app/api'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { EmptyState } from '../../ui/EmptyState'
import { Badge, UserName } from '../../ui/labels'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'
import { SecretDialog } from './SecretDialog'
import { TabPage } from './TabPage'
import { TokenDialog } from './TokenDialog'

type Token = ResultOf<'apiTokens.list'>[number]

const TONES = { active: 'good', expired: 'warn', revoked: 'plain' } as const

function TokenRow({ token, onRevoke }: { token: Token; onRevoke(): void }): ReactElement {
  const { t, dateTime } = useTranslator()
  return (
    <tr>
      <td>
        <b>{token.name}</b> <span className="muted digits">{`…${token.ending}`}</span>
        <div className="muted">{token.scopes.map((scope) => t(scopeLabel(scope))).join(' · ')}</div>
      </td>
      <td>
        <Badge tone={TONES[token.state]}>{t(`integrations.tokens.states.${token.state}`)}</Badge>
      </td>
      <td>
        <UserName name={token.user_name} />
      </td>
      <td>{token.last_used_at ? dateTime(token.last_used_at) : t('integrations.tokens.neverUsed')}</td>
      <td>{dateTime(token.revoked_at ?? token.expires_at)}</td>
      <td className="figure">
        {token.state === 'active' && <Button text={t('integrations.tokens.revoke')} onClick={onRevoke} />}
      </td>
    </tr>
  )
}

export function TokensTab(): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  const { data: tokens } = useRead('apiTokens.list', {})
  const revoke = useAction('apiTokens.revoke')
  const [isAdding, setIsAdding] = useState(false)
  const [made, setMade] = useState<string>()
  const [revoking, setRevoking] = useState<Token>()
  const actions = (
    <>
      <ExportListButton list="apiTokens.list" input={{}} title={t('integrations.tokens.title')} />
      <Button
        intent="primary"
        icon={<Plus />}
        text={t('integrations.tokens.add')}
        onClick={() => setIsAdding(true)}
      />
    </>
  )
  return (
    <TabPage tab="tokens" actions={actions}>
      {tokens?.length === 0 && (
        <EmptyState
          icon={<Key />}
          title={t('integrations.tokens.empty')}
          hint={t('integrations.tokens.emptyHint')}
        />
      )}
      {Boolean(tokens?.length) && (
        <div className="page-body">
          <table className="lines integration-list">
            <thead>
              <tr>
                <th>{t('integrations.name')}</th>
                <th>{t('integrations.state')}</th>
                <th>{t('integrations.tokens.user')}</th>
                <th>{t('integrations.tokens.lastUsed')}</th>
                <th>{t('integrations.tokens.expiresAt')}</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {tokens?.map((token) => (
                <TokenRow key={token.id} token={token} onRevoke={() => setRevoking(token)} />
              ))}
            </tbody>
          </table>
          <p className="muted">{t('integrations.tokens.hint')}</p>
          <p className="muted integration-id">{t('integrations.tokens.shopId', { id: shop.id })}</p>
        </div>
      )}
      {isAdding && <TokenDialog onMade={setMade} onClose={() => setIsAdding(false)} />}
      {made && (
        <SecretDialog
          title={t('integrations.tokens.made')}
          hint={t('integrations.tokens.madeHint')}
          secret={made}
          onClose={() => setMade(undefined)}
        />
      )}
      {revoking && (
        <Confirm
          question={t('integrations.tokens.revokeQuestion', { name: revoking.name })}
          action={t('integrations.tokens.revoke')}
          onConfirm={() => revoke.run({ id: revoking.id })}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </TabPage>
  )
}
