import { HTMLSelect, Tag } from '@blueprintjs/core'
import { countryName } from '@shared/countries'
import type { ReactElement } from 'react'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Section } from '../../ui/Page'
import { countryChoices, dialCodeOf } from '../setup/places'

interface CountriesProps {
  value: string[]
  onChange(dialCodes: string[]): void
}

export function Countries({ value, onChange }: CountriesProps): ReactElement {
  const { t, language } = useTranslator()
  const [home] = useSession().shop.country_code
  const others = countryChoices(language).filter((choice) => !value.includes(dialCodeOf(choice.value) ?? ''))
  return (
    <Section title={t('settings.countries.title')}>
      <p className="muted">{t('settings.countries.hint')}</p>
      <div className="settings-chips">
        {value.map((code) => (
          <Tag
            key={code}
            minimal
            size="large"
            onRemove={code === home ? undefined : () => onChange(value.filter((other) => other !== code))}
          >
            {`${countryName(code, language)} (+${code})`}
          </Tag>
        ))}
        <HTMLSelect
          aria-label={t('settings.countries.add')}
          value=""
          options={[{ value: '', label: t('settings.countries.add') }, ...others]}
          onChange={({ target }) => onChange([...value, dialCodeOf(target.value) ?? ''].filter(Boolean))}
        />
      </div>
    </Section>
  )
}
