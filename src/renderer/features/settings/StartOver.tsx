import { Button } from '@blueprintjs/core'
import { type ReactElement, useState } from 'react'
import { useSession } from '../../app/session'
import { useTranslator } from '../../app/translator'
import { Confirm } from '../../ui/Confirm'
import { Section } from '../../ui/Page'
import { useAction } from '../../ui/use-action'

/** The way out of the demo, and of a shop created with the wrong currency or time zone. */
export function StartOver(): ReactElement {
  const { t } = useTranslator()
  const { shop } = useSession()
  const startOver = useAction('shop.startOver')
  const [isAsking, setIsAsking] = useState(false)
  return (
    <Section title={t('settings.startOver.title')}>
      <div className="start-over">
        <p className="muted">{t('settings.startOver.hint')}</p>
        <Button
          text={t('settings.startOver.ask')}
          disabled={startOver.isRunning}
          onClick={() => setIsAsking(true)}
        />
      </div>
      {isAsking && (
        <Confirm
          question={t('settings.startOver.question', { name: shop.name })}
          action={t('settings.startOver.confirm')}
          onConfirm={() => startOver.run({})}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Section>
  )
}
