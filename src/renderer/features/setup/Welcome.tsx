import { Barcode, Offline, TimelineBarChart } from '@blueprintjs/icons'
import type { ReactElement } from 'react'
import { useTranslator } from '../../app/translator'

const PROMISES = [
  { key: 'packing', icon: <Barcode /> },
  { key: 'figures', icon: <TimelineBarChart /> },
  { key: 'offline', icon: <Offline /> },
] as const

/** A sampan with parcels aboard, on a river at sunrise. */
function River(): ReactElement {
  return (
    <svg
      className="setup-river"
      viewBox="0 0 520 300"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <circle cx="372" cy="150" r="62" fill="#fbc56d" />
      <path
        d="M0 214V168Q26 104 58 150Q84 118 112 176Q150 150 196 214ZM380 214Q412 150 440 178Q476 110 520 160V214Z"
        fill="#1a4f93"
      />
      <path d="M0 210H520V300H0Z" fill="#123c74" />
      <path d="M252 56H256V206H252Z" fill="#0b2447" />
      <path d="M260 58Q326 92 334 182L260 186Z" fill="#fdf3df" />
      <path d="M260 88L302 91M260 120L322 121M260 153L331 152" stroke="#d9b98a" strokeWidth="2" />
      <path d="M248 84Q214 118 208 160H248Z" fill="#ecd9b4" />
      <path d="M176 178H206V206H176ZM184 160H203V177H184Z" fill="#d99a55" />
      <path d="M208 184H240V208H208Z" fill="#e9b472" />
      <path d="M191 178V188M193.500 160V167M224 184V193" stroke="#fdf3df" strokeWidth="5" />
      <path
        d="M118 180Q170 204 256 202Q336 202 392 174Q366 230 304 232H204Q146 228 118 180Z"
        fill="#0b2447"
      />
      <path d="M0 232Q44 218 88 230T176 230T264 230T352 230T440 230T528 230V300H0Z" fill="#0f3263" />
      <path
        d="M338 250H420M356 264H404M370 278H392"
        stroke="#fbc56d"
        strokeWidth="3"
        strokeLinecap="round"
        opacity=".6"
      />
    </svg>
  )
}

export function Welcome(): ReactElement {
  const { t } = useTranslator()
  return (
    <div className="setup-welcome">
      <div>
        <h1>{t('common.appName')}</h1>
        <p>{t('setup.tagline')}</p>
        <ul>
          {PROMISES.map(({ key, icon }) => (
            <li key={key}>
              {icon}
              {t(`setup.promises.${key}`)}
            </li>
          ))}
        </ul>
      </div>
      <River />
    </div>
  )
}
