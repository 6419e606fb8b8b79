import { Button, DialogBody, DialogFooter } from '@blueprintjs/core'
import { Can, may } from '@shared/permissions'
import { type ReactNode, useState } from 'react'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { Dialog } from '../../ui/Dialog'

/** A file, or the id of a connection to Google. Undefined if the user backed out. */
type Destination = 'file' | { connection_id: string } | undefined

interface Asking {
  connections: { id: string; name: string }[]
  answer(destination: Destination): void
}

/** Asks where a workbook goes. Where the shop or its user has no Google Sheets, the answer is a file at once. */
export function useDestination(): { choose(): Promise<Destination>; question: ReactNode } {
  const { t } = useTranslator()
  const [asking, setAsking] = useState<Asking>()

  async function choose(): Promise<Destination> {
    const all = await call('connections.active', { kind: 'google' }).catch(() => [])
    const connections = all.filter(
      (one) => one.settings.offers_sheets && one.synced_at !== null && !one.is_paused,
    )
    if (connections.length === 0 || !may((await call('shop.current', {})).user, Can.ConnectServices))
      return 'file'
    const destination = await new Promise<Destination>((answer) => setAsking({ connections, answer }))
    setAsking(undefined)
    return destination
  }

  const question = asking && (
    <Dialog isOpen title={t('google.where')} onClose={() => asking.answer(undefined)}>
      <DialogBody>{t('google.whereHint')}</DialogBody>
      <DialogFooter
        actions={
          <>
            {asking.connections.map(({ id, name }) => (
              <Button
                key={id}
                text={asking.connections.length > 1 ? name : t('google.toSheets')}
                onClick={() => asking.answer({ connection_id: id })}
              />
            ))}
            <Button
              autoFocus
              intent="primary"
              text={t('google.toFile')}
              onClick={() => asking.answer('file')}
            />
          </>
        }
      />
    </Dialog>
  )
  return { choose, question }
}
