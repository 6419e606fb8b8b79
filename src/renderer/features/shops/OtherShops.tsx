import './shops.css'
import { Button } from '@blueprintjs/core'
import { Shop } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { useAction } from '../../ui/use-action'

/** The way to this computer's other shops from a screen that has no menu. */
export function OtherShops(): ReactElement | null {
  const { t } = useTranslator()
  const others = useRead('shops.list', {}, { quiet: true }).data?.filter(
    (shop) => !shop.is_current && shop.name,
  )
  const switching = useAction('shops.switch')
  if (!others?.length) return null
  return (
    <div className="other-shops">
      <span className="muted">{t('shops.others')}</span>
      {others.map(({ folder, name }) => (
        <Button
          key={folder}
          variant="minimal"
          icon={<Shop />}
          ellipsizeText
          text={name}
          title={folder}
          onClick={() => switching.run({ folder })}
        />
      ))}
    </div>
  )
}
