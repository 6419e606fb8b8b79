import { Button, Dialog, DialogBody, DialogFooter, FormGroup, HTMLSelect, TextArea } from '@blueprintjs/core'
import { Duplicate } from '@blueprintjs/icons'
import { type ReactElement, useId, useRef, useState } from 'react'
import { useForm } from 'react-hook-form'
import { call, type ResultOf } from '../../../app/api'
import { useTranslator } from '../../../app/translator'
import { FormDialog } from '../../../ui/FormDialog'
import { showFailure, showSuccess } from '../../../ui/toasts'
import { RightsFields, rightsOf, valuesOf } from './RightsFields'

type Made = ResultOf<'sharing.invite'>

function MadeInvitation({ made, onClose }: { made: Made; onClose(): void }): ReactElement {
  const { t, dateTime } = useTranslator()
  const copy = (): Promise<void> =>
    navigator.clipboard
      .writeText(made.invite)
      .then(() => showSuccess(t('stations.invite.copied')), showFailure)
  return (
    <Dialog
      isOpen
      title={t('stations.invite.title')}
      canOutsideClickClose={false}
      isCloseButtonShown={false}
      onClose={onClose}
    >
      <DialogBody className="station-dialog">
        <p>{t('stations.invite.steps')}</p>
        <TextArea
          className="invitation"
          aria-label={t('stations.invite.title')}
          fill
          readOnly
          rows={5}
          value={made.invite}
          onFocus={(event) => event.target.select()}
        />
        <p className="muted">{t('stations.invite.terms', { until: dateTime(made.expires_at) })}</p>
      </DialogBody>
      <DialogFooter
        actions={
          <>
            <Button text={t('common.close')} onClick={onClose} />
            <Button
              autoFocus
              intent="primary"
              icon={<Duplicate />}
              text={t('stations.invite.copy')}
              onClick={copy}
            />
          </>
        }
      />
    </Dialog>
  )
}

/** `hosts` are this computer's addresses. With several, only a person knows which network the other one is on. */
export function InviteDialog({
  hosts,
  onClose,
}: {
  hosts: readonly string[]
  onClose(): void
}): ReactElement {
  const { t } = useTranslator()
  const hostId = useId()
  const form = useForm({ defaultValues: valuesOf({ name: '', user_ids: null, holds_confidential: false }) })
  const [host, setHost] = useState(hosts[0])
  const answer = useRef<Made>(undefined)
  const [made, setMade] = useState<Made>()
  if (made) return <MadeInvitation made={made} onClose={onClose} />
  return (
    <FormDialog
      title={t('stations.invite.open')}
      saveText={t('stations.invite.make')}
      form={form}
      onSave={async (values) => {
        answer.current = await call('sharing.invite', { ...rightsOf(values), host })
      }}
      onClose={() => (answer.current ? setMade(answer.current) : onClose())}
    >
      <RightsFields control={form.control} />
      {hosts.length > 1 && (
        <FormGroup label={t('stations.invite.host')} labelFor={hostId}>
          <HTMLSelect
            id={hostId}
            fill
            value={host}
            options={hosts}
            onChange={(event) => setHost(event.target.value)}
          />
        </FormGroup>
      )}
    </FormDialog>
  )
}
