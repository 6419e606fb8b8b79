import { Button } from '@blueprintjs/core'
import { Edit, MapMarker, Plus, Trash } from '@blueprintjs/icons'
import { type ReactElement, useState } from 'react'
import { useRead } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { EmptyState } from '../../ui/EmptyState'
import { SearchInput } from '../../ui/SearchInput'
import { useAction } from '../../ui/use-action'
import { ExportListButton } from '../exporting/ExportButton'
import { type SortCode, SortCodeDialog, SortCodeListDialog } from './sort-code-dialogs'

export function SortCodes(): ReactElement | null {
  const { t, quantity } = useTranslator()
  const [search, setSearch] = useState('')
  const [dialog, setDialog] = useState<'add' | 'list' | SortCode>()
  const close = (): void => setDialog(undefined)
  const { data } = useRead('sortCodes.list', { search }, { keepPrevious: true })
  const save = useAction('sortCodes.save')
  if (!data) return null

  const buttons = (
    <>
      <Button icon={<Plus />} text={t('waybills.sortCodes.add')} onClick={() => setDialog('add')} />
      <Button text={t('waybills.sortCodes.addList')} onClick={() => setDialog('list')} />
    </>
  )
  const list = (
    <div className="sort-codes">
      <div className="row">
        <SearchInput value={search} onChange={setSearch} placeholder={t('waybills.sortCodes.search')} />
        <span className="grow muted">
          {t('waybills.sortCodes.shown', { shown: quantity(data.rows.length), found: quantity(data.found) })}
        </span>
        <ExportListButton list="sortCodes.list" input={{ search }} title={t('waybills.tabs.sortCodes')} />
        {buttons}
      </div>
      <table className="lines">
        <thead>
          <tr>
            <th>{t('waybills.sortCodes.place')}</th>
            <th colSpan={2}>{t('waybills.sortCodes.code')}</th>
          </tr>
        </thead>
        <tbody>
          {data.rows.map((row) => (
            <tr key={row.id}>
              <td>{row.place}</td>
              <td className="digits">{row.code}</td>
              <td className="figure">
                <Button
                  size="small"
                  variant="minimal"
                  icon={<Edit />}
                  aria-label={t('waybills.sortCodes.edit')}
                  onClick={() => setDialog(row)}
                />
                <Button
                  size="small"
                  variant="minimal"
                  icon={<Trash />}
                  aria-label={t('waybills.sortCodes.remove', { place: row.place })}
                  onClick={() => save.run({ codes: [{ ...row, code: '' }] })}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
  return (
    <>
      {data.total > 0 ? (
        list
      ) : (
        <EmptyState
          icon={<MapMarker />}
          title={t('waybills.sortCodes.empty')}
          hint={t('waybills.sortCodes.emptyHint')}
        >
          {buttons}
        </EmptyState>
      )}
      {dialog === 'list' && <SortCodeListDialog onClose={close} />}
      {dialog && dialog !== 'list' && (
        <SortCodeDialog known={dialog === 'add' ? undefined : dialog} onClose={close} />
      )}
    </>
  )
}
