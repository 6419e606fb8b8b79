import { HTMLSelect } from '@blueprintjs/core'
import { Search } from '@blueprintjs/icons'
import { SERVICES } from '@shared/connectors/catalogue'
import { NOT_CONNECTED } from '@shared/connectors/not-connected'
import type { Service, ServiceKind } from '@shared/connectors/service'
import { fold } from '@shared/text'
import { type ReactElement, useRef, useState } from 'react'
import { useSearchParams } from 'react-router'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { Badge } from '../../ui/labels'
import { FilterBar, Section } from '../../ui/Page'
import { SearchInput } from '../../ui/SearchInput'
import { ConnectionDialog } from './ConnectionDialog'
import { ConnectionRow, type ListedConnection } from './ConnectionRow'
import { ServiceCard } from './ServiceCard'
import './connections.css'

/** A card for each service of some kinds, those in use first and of these the newest. `?kind=` narrows them. */
export function ServicesView({ kinds }: { kinds: readonly ServiceKind[] }): ReactElement {
  const { t } = useTranslator()
  const [query, setQuery] = useSearchParams()
  const [search, setSearch] = useState('')
  const [editing, setEditing] = useState<{ service: Service; connection?: ListedConnection }>()
  const { data: connections } = useRead('connections.list', {})
  const body = useRef<HTMLDivElement>(null)
  const chosenKind = kinds.find((kind) => kind === query.get('kind'))
  const shownKinds = chosenKind ? [chosenKind] : kinds
  const isSought = (name: string, kind: ServiceKind): boolean =>
    shownKinds.includes(kind) &&
    fold(`${name} ${t(`connections.kinds.${kind}`)}`).includes(fold(search.trim()))
  const services = SERVICES.filter(({ name, kind }) => isSought(name, kind))
  const ownOf = ({ id }: Service): ListedConnection[] =>
    connections?.filter((one) => one.service === id) ?? []
  const newestOf = (service: Service): number => ownOf(service).at(-1)?.created_at ?? 0
  const inUse = services
    .filter((service) => ownOf(service).length > 0)
    .sort((a, b) => newestOf(b) - newestOf(a))
  const groups = shownKinds
    .map((kind) => ({
      kind,
      unused: services.filter((service) => service.kind === kind && !inUse.includes(service)),
      absent: NOT_CONNECTED.find((one) => one.kind === kind && isSought(one.names.join(' '), kind)),
    }))
    .filter(({ unused, absent }) => unused.length > 0 || absent)

  const cardOf = (service: Service): ReactElement => (
    <ServiceCard
      key={service.id}
      service={service}
      isInUse={inUse.includes(service)}
      onConnect={() => setEditing({ service })}
    >
      {ownOf(service).map((connection) => (
        <ConnectionRow
          key={connection.id}
          service={service}
          connection={connection}
          onEdit={() => setEditing({ service, connection })}
        />
      ))}
    </ServiceCard>
  )

  return (
    <>
      <FilterBar>
        <SearchInput value={search} onChange={setSearch} placeholder={t('connections.search')} />
        <HTMLSelect
          aria-label={t('connections.kind')}
          value={chosenKind ?? ''}
          options={[
            { value: '', label: t('connections.everyKind') },
            ...kinds.map((value) => ({ value, label: t(`connections.kinds.${value}`) })),
          ]}
          onChange={(event) =>
            setQuery({ ...Object.fromEntries(query), kind: event.target.value }, { replace: true })
          }
        />
      </FilterBar>
      {connections && inUse.length + groups.length === 0 && (
        <EmptyState
          icon={<Search />}
          title={t('connections.noneFound')}
          hint={t('connections.noneFoundHint')}
        />
      )}
      {connections && inUse.length + groups.length > 0 && (
        <div ref={body} className="page-body service-sections">
          {inUse.length > 0 && (
            <Section title={t('connections.inUse')}>
              <div className="service-cards is-in-use">{inUse.map(cardOf)}</div>
            </Section>
          )}
          {groups.map(({ kind, unused, absent }) => (
            <Section key={kind} title={t(`connections.kinds.${kind}`)}>
              <div className="service-cards">
                {unused.map(cardOf)}
                {absent && (
                  <article className="card service-card is-absent" aria-label={t('connections.notConnected')}>
                    <div>
                      <Badge tone="plain">{t('connections.notConnected')}</Badge>{' '}
                      <b>{absent.names.join(', ')}</b>
                    </div>
                    <p className="muted">{t(absent.instead)}</p>
                  </article>
                )}
              </div>
            </Section>
          ))}
        </div>
      )}
      {editing && (
        <ConnectionDialog
          {...editing}
          onAdded={() => body.current?.scrollTo({ top: 0 })}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  )
}
