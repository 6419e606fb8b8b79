import { FormGroup, HTMLSelect, InputGroup } from '@blueprintjs/core'
import type { ImportReport } from '@main/spreadsheets/import/report'
import { IMPORT_KINDS } from '@shared/import-kinds'
import { type ReactElement, useId } from 'react'
import { formatDay, parseDay } from '../../app/days'
import { useTranslator } from '../../app/translator'
import type { ImportRequest } from './use-preview'

interface KindOptionsProps {
  request: ImportRequest
  report: ImportReport | undefined
  onChange(changes: Partial<ImportRequest>): void
}

/** What a kind asks about a whole import, such as whose statement it is. */
export function KindOptions({ request, report, onChange }: KindOptionsProps): ReactElement[] {
  const { t } = useTranslator()
  const id = useId()
  return (IMPORT_KINDS[request.kind].options ?? []).map(({ name, title, type, blank }) => {
    const value = request.options?.[name] ?? report?.options[name] ?? ''
    const set = (said: string): void => {
      if (said !== value) onChange({ options: { ...request.options, [name]: said } })
    }
    return (
      <FormGroup key={name} label={t(title)} labelFor={id + name}>
        {type === 'choice' ? (
          <HTMLSelect
            id={id + name}
            fill
            value={value}
            options={[{ value: '', label: blank ? t(blank) : '—' }, ...(report?.choices[name] ?? [])]}
            onChange={(event) => set(event.target.value)}
          />
        ) : (
          <InputGroup
            id={id + name}
            placeholder={blank && t(blank)}
            defaultValue={type === 'day' && parseDay(formatDay(value)) ? formatDay(value) : value}
            onBlur={({ target }) => set((type === 'day' && parseDay(target.value)) || target.value)}
          />
        )}
      </FormGroup>
    )
  })
}
