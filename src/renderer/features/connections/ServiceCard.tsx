import { Button } from '@blueprintjs/core'
import { Plus } from '@blueprintjs/icons'
import type { Service } from '@shared/connectors/service'
import type { ReactElement, ReactNode } from 'react'
import { useTranslator } from '../../app/translator'

interface ServiceCardProps {
  service: Service
  isInUse: boolean
  onConnect(): void
  children: ReactNode
}

export function ServiceCard({ service, isInUse, onConnect, children }: ServiceCardProps): ReactElement {
  const { t } = useTranslator()
  return (
    <article className="card service-card" aria-label={service.name}>
      <header className="row">
        <h3>{service.name}</h3>
        <span className="muted grow ellipsis">{isInUse && t(`connections.kinds.${service.kind}`)}</span>
        {isInUse ? (
          <Button variant="minimal" icon={<Plus />} text={t('connections.addAnother')} onClick={onConnect} />
        ) : (
          <Button text={t('connections.connect')} onClick={onConnect} />
        )}
      </header>
      {children}
      <p className="muted service-proof">
        {t('connections.checkedAgainst', { sources: t(service.checkedAgainst).replace(/\.$/, '') })}{' '}
        <b>{t('connections.notLive')}</b>
      </p>
    </article>
  )
}
