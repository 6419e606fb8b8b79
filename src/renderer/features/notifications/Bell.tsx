import './notifications.css'
import { Button, PopoverNext } from '@blueprintjs/core'
import { Notifications } from '@blueprintjs/icons'
import type { NoticeView } from '@core/notifications/entries'
import { TOAST_MS } from '@shared/display'
import { lazy, type ReactElement, Suspense, useEffect, useRef, useState } from 'react'
import { call, useAppEvent, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { DROPDOWN } from '../../ui/dropdown'
import { showFailure } from '../../ui/toasts'
import { OwnChoices } from './OwnChoices'
import { useGathering } from './use-gathering'

const NoticeList = lazy(() => import('./NoticeList'))

/** The notice that has just come, for a few seconds. Each one is also offered to the system, once. */
function useArrival(notices: NoticeView[] | undefined): NoticeView | undefined {
  const seen = useRef<Set<string>>(undefined)
  const [arrival, setArrival] = useState<NoticeView>()
  useEffect(() => {
    if (!notices) return
    const known = seen.current
    const fresh = notices.filter(({ id, is_read }) => known && !known.has(id) && !is_read)
    seen.current = new Set([...(known ?? []), ...notices.map(({ id }) => id)])
    for (const { id } of fresh) call('notifications.show', { id }).catch(() => {})
    if (fresh[0]) setArrival(fresh[0])
  }, [notices])
  useEffect(() => {
    const timer = arrival && setTimeout(() => setArrival(undefined), TOAST_MS)
    return () => clearTimeout(timer)
  }, [arrival])
  return arrival
}

export function Bell(): ReactElement {
  const { t } = useTranslator()
  const notices = useRead('notifications.list', {}, { quiet: true }).data?.notices
  const [shown, setShown] = useState<'list' | 'choices'>()
  const arrival = useArrival(notices)
  const unread = notices?.filter(({ is_read }) => !is_read) ?? []
  useGathering()
  useAppEvent(({ type }) => type === 'noticeClicked' && setShown('list'))

  function close(): void {
    if (shown && unread[0]) call('notifications.markRead', { through: unread[0].at }).catch(showFailure)
    setShown(undefined)
  }

  const panel = (
    <section className="notice-panel" aria-label={t('notifications.title')}>
      <header className="row">
        <b className="grow">{t(shown === 'choices' ? 'notifications.own' : 'notifications.title')}</b>
        <Button
          size="small"
          variant="minimal"
          intent="primary"
          text={t(shown === 'choices' ? 'common.goBack' : 'notifications.choose')}
          onClick={() => setShown(shown === 'choices' ? 'list' : 'choices')}
        />
      </header>
      <Suspense>
        {shown === 'choices' ? <OwnChoices /> : <NoticeList notices={notices ?? []} onLeave={close} />}
      </Suspense>
    </section>
  )
  return (
    <>
      {arrival && !shown && (
        <div className="notice-arrival" aria-live="polite">
          {t(`notifications.kinds.${arrival.kind}.title`, { count: arrival.count })}
        </div>
      )}
      <PopoverNext
        {...DROPDOWN}
        isOpen={shown !== undefined}
        onInteraction={(isOpen) => (isOpen ? setShown('list') : close())}
        content={panel}
      >
        <Button
          className="bell"
          variant="minimal"
          icon={<Notifications />}
          title={t('notifications.title')}
          aria-label={t('notifications.bell', { quantity: unread.length })}
          data-unread={unread.length || undefined}
        />
      </PopoverNext>
    </>
  )
}
