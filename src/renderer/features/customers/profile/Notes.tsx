import { Button, InputGroup } from '@blueprintjs/core'
import { SmallCross } from '@blueprintjs/icons'
import { Can, may } from '@shared/permissions'
import { type FormEvent, type ReactElement, useState } from 'react'
import { create } from 'zustand'
import { useSession } from '../../../app/session'
import { useTranslator } from '../../../app/translator'
import { Confirm } from '../../../ui/Confirm'
import { Section } from '../../../ui/Page'
import { useAction } from '../../../ui/use-action'
import { Byline } from './Byline'
import type { Profile } from './sections'

/** By customer id, so that a half-written note survives a look at someone else. */
const useNoteDrafts = create<Record<string, string>>(() => ({}))

export function Notes({ customer: { id, notes } }: { customer: Profile }): ReactElement | null {
  const { t } = useTranslator()
  const { user } = useSession()
  const mayEdit = may(user, Can.UpdateCustomers)
  const note = useNoteDrafts((drafts) => drafts[id] ?? '')
  const [removedId, setRemovedId] = useState<string>()
  const adding = useAction('customers.addNote')
  const removing = useAction('customers.removeNote')

  async function add(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (await adding.run({ customer_id: id, note })) useNoteDrafts.setState({ [id]: '' })
  }

  if (!mayEdit && notes.length === 0) return null
  return (
    <Section title={t('customers.notes.title')}>
      {mayEdit && (
        <form className="row" onSubmit={add}>
          <InputGroup
            className="grow"
            aria-label={t('customers.notes.placeholder')}
            placeholder={t('customers.notes.placeholder')}
            value={note}
            onValueChange={(text) => useNoteDrafts.setState({ [id]: text })}
          />
          <Button type="submit" text={t('customers.notes.add')} disabled={note.trim() === ''} />
        </form>
      )}
      {notes.map((one) => (
        <div key={one.id} className="row customer-note">
          <div className="grow">
            <div>{one.note}</div>
            <Byline userId={one.user_id} at={one.at} />
          </div>
          {mayEdit && (one.user_id === user.id || may(user, Can.DeleteCustomers)) && (
            <Button
              variant="minimal"
              size="small"
              icon={<SmallCross />}
              aria-label={t('customers.notes.remove')}
              onClick={() => setRemovedId(one.id)}
            />
          )}
        </div>
      ))}
      {removedId && (
        <Confirm
          question={t('customers.notes.removeQuestion')}
          action={t('customers.notes.remove')}
          onConfirm={() => removing.run({ id: removedId })}
          onClose={() => setRemovedId(undefined)}
        />
      )}
    </Section>
  )
}
