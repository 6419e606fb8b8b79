import { HTMLSelect } from '@blueprintjs/core'
import { NOTICE_WAYS } from '@shared/notifications'
import type { ReactElement } from 'react'
import { call, useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { showFailure } from '../../ui/toasts'

/** How the user wants to hear of each kind on this computer. */
export function OwnChoices(): ReactElement {
  const { t } = useTranslator()
  const { data } = useRead('notifications.list', {})
  return (
    <div className="notice-choices">
      {data?.choices.map(({ kind, way }) => (
        <div className="row" key={kind}>
          <span className="grow">{t(`notifications.kinds.${kind}.name`)}</span>
          <HTMLSelect
            aria-label={t(`notifications.kinds.${kind}.name`)}
            value={way}
            options={NOTICE_WAYS.map((value) => ({ value, label: t(`notifications.ways.${value}`) }))}
            onChange={({ target }) =>
              call('notifications.choose', { kind, way: NOTICE_WAYS[target.selectedIndex] ?? way }).catch(
                showFailure,
              )
            }
          />
        </div>
      ))}
    </div>
  )
}
