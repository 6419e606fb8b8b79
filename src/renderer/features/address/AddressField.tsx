import { Button, FormGroup, HTMLSelect, InputGroup, PopoverNext } from '@blueprintjs/core'
import { CaretDown, Cross, MapMarker, Undo } from '@blueprintjs/icons'
import type { Description } from '@main/geo/addresses'
import { type AddressFields, levelsOf, MAX_ADDRESS_LENGTH } from '@shared/address'
import { unique } from '@shared/collections'
import { type ReactElement, useId, useRef, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { DROPDOWN } from '../../ui/dropdown'
import { AddressPicker } from './AddressPicker'
import { useAddress } from './use-address'
import './address.css'

interface AddressFieldProps {
  /** In place of the usual one. */
  label?: string
  value: AddressFields
  onValueChange(value: AddressFields): void
  disabled?: boolean
}

interface SuggestionsProps {
  suggestions: Description['suggestions']
  onUse(fields: AddressFields): void
}

/** The lists know of few splits, so even a lone successor is offered and never applied unasked. */
export function Suggestions({ suggestions, onUse }: SuggestionsProps): ReactElement {
  const { t } = useTranslator()
  return (
    <div className="address-suggestions" title={t('address.mayBeSplit')}>
      <span className="muted">{t(suggestions.length > 1 ? 'address.split' : 'address.suggestion')}</span>
      {suggestions.map((suggestion) => (
        <Button
          key={suggestion.ending}
          size="small"
          variant="minimal"
          intent="primary"
          ellipsizeText
          text={suggestion.ending}
          aria-label={t('address.use', { places: suggestion.ending })}
          onClick={() => onUse(suggestion)}
        />
      ))}
    </div>
  )
}

/** An address with its own label: a line to type or paste into, and the places that it names, which can be picked. */
export function AddressField({ label, value, onValueChange, disabled }: AddressFieldProps): ReactElement {
  const { t } = useTranslator()
  const id = useId()
  const lineRef = useRef<HTMLInputElement>(null)
  const [isPicking, setIsPicking] = useState(false)
  const editing = useAddress(value, onValueChange)
  const { address = null, places = [], postcodes = [], suggestions = [] } = editing.description ?? {}
  const missing = address && places.length > 0 ? levelsOf(address)[places.length] : undefined
  const isTooLong = value.full_address.length > MAX_ADDRESS_LENGTH
  const street = address?.street ?? value.full_address.trim()
  const names = places.map(({ name }) => name).join(', ')

  /** For whatever removes the control that has the focus. */
  function backToLine(): void {
    setIsPicking(false)
    lineRef.current?.focus()
  }

  function replace(fields: AddressFields): void {
    editing.replace(fields)
    backToLine()
  }

  const picker = (
    <AddressPicker
      address={address}
      countryCode={editing.countryCode}
      street={street}
      suggestedIds={suggestions.map(({ shipping_address }) => shipping_address?.new_commune_id)}
      onCountryChange={editing.setCountryCode}
      onPick={(picked, isComplete) => {
        // The popup may have opened before the last keystrokes were read.
        editing.pick({ ...picked, street })
        if (isComplete) backToLine()
      }}
    />
  )

  return (
    <FormGroup
      className="address-field"
      label={label ?? t('address.label')}
      labelFor={id}
      intent={isTooLong ? 'danger' : 'none'}
      helperText={isTooLong && <span role="alert">{t('address.tooLong', { most: MAX_ADDRESS_LENGTH })}</span>}
    >
      <InputGroup
        id={id}
        inputRef={lineRef}
        autoComplete="off"
        spellCheck={false}
        disabled={disabled}
        intent={isTooLong ? 'danger' : 'none'}
        placeholder={t('address.placeholder')}
        value={value.full_address}
        onValueChange={editing.type}
        onKeyDown={(event) => event.key === 'ArrowDown' && !isTooLong && setIsPicking(true)}
      />
      <div className="row address-places-row">
        <PopoverNext
          {...DROPDOWN}
          className="address-target"
          isOpen={isPicking}
          onInteraction={(isOpen, event) => {
            setIsPicking(isOpen)
            if (!isOpen && event?.type === 'keydown') backToLine()
          }}
          autoFocus={false}
          enforceFocus={false}
          shouldReturnFocusOnClose={false}
          transitionDuration={0}
          content={picker}
        >
          <Button
            size="small"
            variant="minimal"
            ellipsizeText
            disabled={disabled || isTooLong}
            icon={<MapMarker size={14} />}
            endIcon={<CaretDown />}
            title={names}
            text={names || t(editing.description ? 'address.notRecognised' : 'address.pick')}
          />
        </PopoverNext>
        {missing && missing !== 'province' && (
          <span className="address-mark tone-warn">{t(`address.missing.${missing}`)}</span>
        )}
        {address && postcodes.length > 1 && (
          <HTMLSelect
            minimal
            disabled={disabled}
            aria-label={t('address.postcode')}
            value={address.postcode ?? ''}
            options={[
              { value: '', label: t('address.postcode') },
              ...unique([address.postcode ?? [], postcodes].flat()),
            ]}
            onChange={(event) => editing.pick({ ...address, postcode: event.target.value || undefined })}
          />
        )}
        <span className="grow" />
        {editing.replaced && !disabled && (
          <Button
            size="small"
            variant="minimal"
            icon={<Undo size={14} />}
            title={t('address.restore', { line: editing.replaced.full_address })}
            aria-label={t('address.restore', { line: editing.replaced.full_address })}
            onClick={() => {
              editing.restore()
              backToLine()
            }}
          />
        )}
        {names && !disabled && (
          <Button
            size="small"
            variant="minimal"
            icon={<Cross size={14} />}
            title={t('address.clear')}
            aria-label={t('address.clear')}
            onClick={() => replace({ full_address: street, shipping_address: null })}
          />
        )}
      </div>
      {suggestions.length > 0 && !disabled && <Suggestions suggestions={suggestions} onUse={replace} />}
    </FormGroup>
  )
}
