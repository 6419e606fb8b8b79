import { Button, type ButtonProps } from '@blueprintjs/core'
import { Export } from '@blueprintjs/icons'
import type { ExportedList, ListFilters } from '@main/spreadsheets/export/lists'
import type { LOCALES } from '@shared/locales'
import { slug } from '@shared/text'
import type { ReactElement } from 'react'
import type { InputOf } from '../../app/api'
import { useToday } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { type ExportName, useExport } from './use-export'

type Look = Pick<ButtonProps, 'intent' | 'disabled'> & { text?: string }
type Kind = keyof (typeof LOCALES)['vi']['exporting']['fileNames']

interface ExportButtonProps<Chosen extends Kind> extends Look {
  kind: Chosen
  input(file: string): InputOf<`exports.${Chosen}` & ExportName>
  /** Ends the file's name, in place of today's date. */
  subject?: string
}

/** A workbook of several sheets cannot be CSV, which holds one. */
const SEVERAL_SHEETS: readonly Kind[] = ['packers']

/** For an export with a job of its own, `exports.KIND`. */
export function ExportButton<Chosen extends Kind>(props: ExportButtonProps<Chosen>): ReactElement {
  const { kind, input, text, subject, ...look } = props
  const { t } = useTranslator()
  const today = useToday()
  const { save, dialog } = useExport(`exports.${kind}` as `exports.${Chosen}` & ExportName)
  const name = `${t(`exporting.fileNames.${kind as Kind}`)}-${subject ?? today}`
  return (
    <>
      <Button
        {...look}
        icon={<Export />}
        text={text ?? t('exporting.button')}
        onClick={() => save(name, SEVERAL_SHEETS.includes(kind) ? ['xlsx'] : ['xlsx', 'csv'], input)}
      />
      {dialog}
    </>
  )
}

interface ExportListProps<List extends ExportedList> extends Look {
  /** The query that the screen lists, and what the screen asks of it. */
  list: List
  input: ListFilters[List]
  /** Names the file. */
  title: string
  /** Only the icon, for a card's heading. */
  isCompact?: boolean
}

/** Saves every row of a list, as it is filtered now. */
export function ExportListButton<List extends ExportedList>(props: ExportListProps<List>): ReactElement {
  const { list, input, title, text, isCompact, ...look } = props
  const { t } = useTranslator()
  const today = useToday()
  const { save, dialog } = useExport('exports.list')
  const name = `${slug(title)}-${today}`
  const label = t('listColumns.save', { title })
  const shape = isCompact
    ? ({ size: 'small', variant: 'minimal', title: label, 'aria-label': label } as const)
    : { text: text ?? t('exporting.button') }
  return (
    <>
      <Button
        {...look}
        {...shape}
        icon={<Export />}
        onClick={() => save(name, ['xlsx', 'csv'], (file) => ({ file, list, input }))}
      />
      {dialog}
    </>
  )
}
