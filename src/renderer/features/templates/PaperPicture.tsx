import type { PaperPicture as Picture } from '@main/printing/drawing/preview'
import type { ReactElement } from 'react'
import './templates.css'

const PX_PER_MM = 4.8
/** A product label is too small to judge at the others' scale. */
const NARROWEST_PX = 280
const WIDEST_LABEL_MM = 120

export function PaperPicture({ picture, alt }: { picture: Picture; alt: string }): ReactElement {
  const isLabel = !picture.has_margin && picture.width_mm < WIDEST_LABEL_MM
  return (
    <img
      src={picture.url}
      alt={alt}
      className={`paper-picture ${picture.has_margin ? 'has-margin' : ''} ${isLabel ? 'is-label' : ''}`}
      style={{ maxWidth: `min(100%, ${Math.max(NARROWEST_PX, picture.width_mm * PX_PER_MM)}px)` }}
    />
  )
}
