import { Button, Checkbox, FormGroup, Menu, MenuItem, PopoverNext, TextArea } from '@blueprintjs/core'
import { CaretDown } from '@blueprintjs/icons'
import { FieldType, MAX_EXPRESSION_LENGTH } from '@shared/crm/fields'
import { FUNCTION_NAMES } from '@shared/crm/formula/functions'
import { type ReactElement, useId, useRef } from 'react'
import { useTranslator } from '../../../app/translator'
import { DROPDOWN } from '../../../ui/dropdown'
import { type SettingsProps, TimeSetting } from './type-settings'

export function FormulaSettings(props: SettingsProps & { shows: FieldType | undefined }): ReactElement {
  const { table, fieldId, settings, onChange, shows } = props
  const { t } = useTranslator()
  const id = useId()
  const box = useRef<HTMLTextAreaElement>(null)

  /** Puts a text where the caret is, and the caret between its two parts. */
  function insert(before: string, after = ''): void {
    const input = box.current
    if (!input) return
    const caret = input.selectionStart + before.length
    input.setRangeText(before + after)
    input.setSelectionRange(caret, caret)
    onChange({ expression: input.value })
    input.focus()
  }

  const fields = (
    <Menu className="crm-menu">
      {table.fields
        .filter((field) => field.id !== fieldId && field.type !== FieldType.Button)
        .map((field) => (
          <MenuItem key={field.id} text={field.name} onClick={() => insert(`{${field.name}}`)} />
        ))}
    </Menu>
  )
  const functions = (
    <Menu className="crm-menu">
      {FUNCTION_NAMES.map((name) => (
        <MenuItem
          key={name}
          text={name}
          label={t(`crm.formula.functions.${name}`)}
          onClick={() => insert(`${name}(`, ')')}
        />
      ))}
    </Menu>
  )
  const menuProps = { ...DROPDOWN, shouldReturnFocusOnClose: false, autoFocus: false, enforceFocus: false }
  return (
    <div className="crm-whole-row">
      <FormGroup label={t('crm.types.formulas')} labelFor={id} helperText={t('crm.formula.hint')}>
        <TextArea
          id={id}
          inputRef={box}
          className="crm-expression"
          fill
          rows={3}
          spellCheck={false}
          maxLength={MAX_EXPRESSION_LENGTH}
          value={settings.expression}
          onChange={({ target }) => onChange({ expression: target.value })}
        />
      </FormGroup>
      <div className="row crm-formula-tools">
        <PopoverNext {...menuProps} content={fields}>
          <Button size="small" endIcon={<CaretDown />} text={t('crm.formula.insertField')} />
        </PopoverNext>
        <PopoverNext {...menuProps} content={functions}>
          <Button size="small" endIcon={<CaretDown />} text={t('crm.formula.insertFunction')} />
        </PopoverNext>
        {shows === FieldType.DateTime && <TimeSetting {...props} />}
        {(!shows || shows === FieldType.Number || shows === FieldType.Amount) && (
          <Checkbox
            label={t('crm.formula.isAmount')}
            checked={settings.is_amount}
            onChange={({ target }) => onChange({ is_amount: target.checked })}
          />
        )}
      </div>
    </div>
  )
}
