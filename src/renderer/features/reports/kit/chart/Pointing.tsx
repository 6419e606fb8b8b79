import type { Category } from '@shared/reports/chart-data'
import { TooltipWithBounds } from '@visx/tooltip'
import { Fragment, type MouseEvent, type ReactElement, type ReactNode, useState } from 'react'
import { useTranslator } from '../../../../app/translator'
import { Change } from '../Change'
import { fullFigure } from '../formats'
import { type ColoredSeries, type Mark, markAt } from './plot'

interface PointingProps {
  categories: readonly Category[]
  seriesAt(index: number): readonly ColoredSeries[]
  onOpen?(mark: Mark): void
  children: ReactNode
}

/** A plot's tooltip and clicks. The pointer's place is kept here, so that moving it draws no mark again. */
export function Pointing({ categories, seriesAt, onOpen, children }: PointingProps): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const [pointer, setPointer] = useState<{ index: number; left: number; top: number }>()
  const pointed = pointer && categories[pointer.index]
  const opens = onOpen && pointed

  function follow({ target, currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top } = currentTarget.getBoundingClientRect()
    const mark = markAt(target)
    setPointer(mark && { index: mark.index, left: clientX - left, top: clientY - top })
  }

  function open({ target }: MouseEvent): void {
    const mark = markAt(target)
    if (mark) onOpen?.(mark)
  }

  return (
    // biome-ignore lint/a11y: the same figures open from the keyboard in a report's table
    <div
      className={`plot ${opens ? 'is-openable' : ''}`}
      onPointerMove={follow}
      onPointerLeave={() => setPointer(undefined)}
      onClick={open}
    >
      {children}
      {pointer && pointed && (
        <TooltipWithBounds
          unstyled
          className="plot-tooltip"
          role="tooltip"
          left={pointer.left}
          top={pointer.top}
        >
          <b>{pointed.label}</b>
          <dl>
            {seriesAt(pointer.index).map(({ key, name, unit, color, values, previous }) => (
              <Fragment key={key}>
                <dt>
                  <i className="swatch" style={{ color }} />
                  {name}
                </dt>
                <dd className="figure">
                  <Change current={values[pointer.index]} previous={previous?.[pointer.index]} />
                  {fullFigure(unit, values[pointer.index], translator)}
                </dd>
                {previous && (
                  <>
                    <dt>
                      <i className="swatch is-previous" style={{ color }} />
                      {pointed.previous && pointed.previous.label !== pointed.label
                        ? pointed.previous.label
                        : t('charts.previous')}
                    </dt>
                    <dd className="figure muted">{fullFigure(unit, previous[pointer.index], translator)}</dd>
                  </>
                )}
              </Fragment>
            ))}
          </dl>
          {opens && <p className="muted">{t('charts.clickForOrders')}</p>}
        </TooltipWithBounds>
      )}
    </div>
  )
}
