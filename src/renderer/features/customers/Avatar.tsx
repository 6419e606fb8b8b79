import './customers.css'
import { labelHue } from '@shared/display'
import { type CSSProperties, type ReactElement, useState } from 'react'
import { imageUrl } from '../../app/api'
import { useTranslator } from '../../app/translator'

/** From this size up, the placeholder has room for the name itself. */
const ROOMY = 64

function initialsOf(name: string): string {
  const letters = name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? ['?']
  return (letters.length > 1 ? `${letters[0]}${letters.at(-1)}` : letters.join('')).toUpperCase()
}

interface AvatarProps {
  name: string
  imageId: string | null
  size: number
}

/** A customer's picture, or a placeholder made from their name if there is none or it fails to load. */
export function Avatar({ name, imageId, size }: AvatarProps): ReactElement {
  const { t } = useTranslator()
  const [brokenId, setBrokenId] = useState<string>()
  const label = name || t('customers.avatar.noName')
  const style = { width: size, height: size, '--hue': labelHue(label) } as CSSProperties
  return (
    <span className={size < ROOMY ? 'avatar' : 'avatar is-roomy'} role="img" aria-label={label} style={style}>
      {imageId && imageId !== brokenId ? (
        <img src={imageUrl(imageId)} alt="" onError={() => setBrokenId(imageId)} />
      ) : (
        <span>{size < ROOMY ? initialsOf(name) : label}</span>
      )}
    </span>
  )
}
