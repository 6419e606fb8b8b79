import { Button, Menu, MenuDivider, MenuItem, PopoverNext } from '@blueprintjs/core'
import { More } from '@blueprintjs/icons'
import { type ReactElement, useState } from 'react'
import { Link, useSearchParams } from 'react-router'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { DROPDOWN } from '../../ui/dropdown'
import { Badge } from '../../ui/labels'
import { showSuccess } from '../../ui/toasts'
import { useAction } from '../../ui/use-action'
import type { Webhook } from './WebhookDialog'

const TONES = { on: 'good', paused: 'plain', notAllowed: 'bad', secretLost: 'bad' } as const

interface WebhookRowProps {
  webhook: Webhook
  onEdit(): void
  onSecret(secret: string): void
}

export function WebhookRow({ webhook, onEdit, onSecret }: WebhookRowProps): ReactElement {
  const { id, name, is_paused, waiting, failing } = webhook
  const { t } = useTranslator()
  const [, setQuery] = useSearchParams()
  const [asking, setAsking] = useState<'renew' | 'remove'>()
  const test = useAction('webhooks.sendTest')
  const pause = useAction('webhooks.pause')
  const resend = useAction('webhooks.resendFailed')
  const renew = useAction('webhooks.renewSecret')
  const remove = useAction('webhooks.remove')

  async function sendTest(): Promise<void> {
    const sent = await test.run({ id })
    if (sent?.delivery_id) setQuery({ tab: 'deliveries', webhook: id, open: sent.delivery_id })
  }

  async function resendFailed(): Promise<void> {
    const resent = await resend.run({ id })
    if (resent) showSuccess(t('integrations.webhooks.resent', resent))
  }

  async function renewSecret(): Promise<void> {
    const renewed = await renew.run({ id })
    if (renewed) onSecret(renewed.secret)
  }

  const menu = (
    <Menu>
      <MenuItem text={t('common.edit')} onClick={onEdit} />
      <MenuItem
        text={t(is_paused ? 'integrations.webhooks.resume' : 'integrations.webhooks.pause')}
        onClick={() => pause.run({ id, is_paused: !is_paused })}
      />
      <MenuItem
        text={t('integrations.webhooks.resendFailed')}
        disabled={failing === 0}
        onClick={resendFailed}
      />
      <MenuItem text={t('integrations.webhooks.renew')} onClick={() => setAsking('renew')} />
      <MenuDivider />
      <MenuItem
        intent="danger"
        text={t('integrations.webhooks.remove')}
        onClick={() => setAsking('remove')}
      />
    </Menu>
  )
  return (
    <tr>
      <td>
        <b>{name}</b> <span className="muted">{webhook.url}</span>
        <div className="muted">
          {webhook.events.map((event) => t(`integrations.events.${event}`)).join(' · ') ||
            t('integrations.webhooks.noEvents')}
        </div>
      </td>
      <td>
        <Badge tone={TONES[webhook.state]}>{t(`integrations.webhooks.states.${webhook.state}`)}</Badge>
      </td>
      <td>
        {waiting > 0 && <div>{t('integrations.webhooks.waiting', { count: waiting })}</div>}
        {failing > 0 && (
          <Link className="text-bad" to={`?tab=deliveries&webhook=${id}`}>
            {t('integrations.webhooks.failing', { count: failing })}
          </Link>
        )}
      </td>
      <td className="figure">
        <Button text={t('integrations.webhooks.test')} disabled={webhook.state !== 'on'} onClick={sendTest} />{' '}
        <PopoverNext {...DROPDOWN} content={menu} placement="bottom-end">
          <Button variant="minimal" icon={<More />} aria-label={t('integrations.more')} />
        </PopoverNext>
        {asking && (
          <Confirm
            question={t(`integrations.webhooks.${asking}Question`, { name })}
            action={t(`integrations.webhooks.${asking}`)}
            onConfirm={asking === 'renew' ? renewSecret : () => remove.run({ id })}
            onClose={() => setAsking(undefined)}
          />
        )}
      </td>
    </tr>
  )
}
