import { Notifications } from '@blueprintjs/icons'
import type { NoticeView } from '@core/notifications/entries'
import { NOTICE_KINDS, type NoticeKind } from '@shared/notifications'
import { OrderStatus } from '@shared/order-status'
import { Route } from '@shared/routes'
import type { ReactElement } from 'react'
import { Link } from 'react-router'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { orderLink } from '../orders/detail/links'
import { changeFilter, showView, UNFILTERED } from '../orders/list/list-state'
import { READY_MADE } from '../orders/list/ViewsButton'
import { showOnly } from '../products/list/list-filter'

/** Narrows a kind's page to what it is about. */
const NARROWINGS: Partial<Record<NoticeKind, () => void>> = {
  new_order: () => changeFilter({ ...UNFILTERED, view: undefined }),
  call_back: () => showView(useTranslator.getState().t('orderList.views.calls'), READY_MADE.calls),
  low_stock: () => showOnly({ state: 'nearly_out' }),
  overdue_parcel: () =>
    changeFilter({ ...UNFILTERED, view: undefined, status: OrderStatus.Shipped, oldest_first: true }),
}

function NoticeItem({ notice, onLeave }: { notice: NoticeView; onLeave(): void }): ReactElement {
  const { t, dateTime } = useTranslator()
  const { kind, count, at, subjects, is_read } = notice
  const { route } = NOTICE_KINDS[kind]
  const named = subjects.filter(({ label }) => label)
  return (
    <li className={is_read ? '' : 'is-unread'}>
      <div className="row">
        <Link
          className="grow notice-title"
          to={route}
          onClick={() => {
            NARROWINGS[kind]?.()
            onLeave()
          }}
        >
          {t(`notifications.kinds.${kind}.title`, { count })}
        </Link>
        <small className="muted digits">{dateTime(at)}</small>
      </div>
      {named.map(({ record_id, label }) => (
        <div className={kind === 'automation' ? 'notice-words' : 'ellipsis muted'} key={record_id}>
          {route === Route.Orders ? (
            <Link to={orderLink(record_id)} onClick={onLeave}>
              {label}
            </Link>
          ) : (
            label
          )}
        </div>
      ))}
      {named.length > 0 && count > subjects.length && (
        <div className="muted">{t('notifications.more', { quantity: count - subjects.length })}</div>
      )}
    </li>
  )
}

export default function NoticeList(props: { notices: NoticeView[]; onLeave(): void }): ReactElement {
  const { t } = useTranslator()
  if (props.notices.length === 0) {
    return (
      <EmptyState
        icon={<Notifications />}
        title={t('notifications.empty')}
        hint={t('notifications.emptyHint')}
      />
    )
  }
  return (
    <ul className="notice-list">
      {props.notices.map((notice) => (
        <NoticeItem key={notice.id} notice={notice} onLeave={props.onLeave} />
      ))}
    </ul>
  )
}
