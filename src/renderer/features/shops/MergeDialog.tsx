import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core'
import { toFailure } from '@shared/failure'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import type { ResultOf } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { FormError, showInForm, TextField } from '../../ui/form'
import { ProgressLine } from '../../ui/ProgressLine'
import { useAction } from '../../ui/use-action'
import { SecretField } from '../accounts/SecretField'
import { ExportListButton } from '../exporting/ExportButton'

type Report = ResultOf<'shops.merge'>

const KINDS = ['products', 'variations', 'customers'] as const

function isEmpty(report: Report): boolean {
  return KINDS.every((kind) => report[kind].created === 0)
}

function ReportView({ report, isDone }: { report: Report; isDone: boolean }): ReactElement {
  const { t, quantity } = useTranslator()
  const { findings, finding_count } = report
  return (
    <div className="merge-report">
      {isDone && (
        <div className="notice tone-good" role="status">
          {t('shops.merge.done', { name: report.from })}
        </div>
      )}
      {!isDone && isEmpty(report) && <div className="notice tone-plain">{t('shops.merge.nothingNew')}</div>}
      <table className="lines">
        <thead>
          <tr>
            <td />
            <th className="figure">{t(isDone ? 'shops.merge.added' : 'shops.merge.toAdd')}</th>
            <th className="figure">{t('shops.merge.matched')}</th>
          </tr>
        </thead>
        <tbody>
          {KINDS.map((kind) => (
            <tr key={kind}>
              <td>{t(`shops.merge.${kind}`)}</td>
              <td className="figure">{quantity(report[kind].created)}</td>
              <td className="figure">{quantity(report[kind].matched)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {finding_count > 0 && (
        <>
          <p>
            <b>{t('shops.merge.toCheck', { total: finding_count })}</b>{' '}
            {finding_count > findings.length && (
              <span className="muted">{t('shops.merge.more', { shown: findings.length })}</span>
            )}
            <ExportListButton
              isCompact
              list="shops.mergeFindings"
              input={{ findings }}
              title={t('shops.merge.findingsTitle')}
            />
          </p>
          <div className="merge-findings">
            <table className="lines">
              <tbody>
                {findings.map((finding) => (
                  <tr key={JSON.stringify(finding)}>
                    <td className="muted">{finding.sku}</td>
                    <td>{finding.name}</td>
                    <td>{t(`shops.merge.findings.${finding.kind}`, finding)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </>
      )}
    </div>
  )
}

interface MergeDialogProps {
  shop: ResultOf<'shops.list'>[number]
  onClose(): void
}

/** Nothing is merged before its preview has been shown. */
export function MergeDialog({ shop, onClose }: MergeDialogProps): ReactElement {
  const { t } = useTranslator()
  const form = useForm({ defaultValues: { user: '', password: '' } })
  const merging = useAction('shops.merge')
  const [outcome, setOutcome] = useState<{ report: Report; isDone: boolean }>()
  const submit = form.handleSubmit(async (login) => {
    function onFailure(error: unknown): void {
      // A merge that stopped has done a part, so its preview no longer holds.
      setOutcome(undefined)
      if (!toFailure(error).cancelled) showInForm(form, error)
    }
    const report = await merging.run({ ...login, folder: shop.folder, is_preview: !outcome }, { onFailure })
    if (report) setOutcome({ report, isDone: outcome !== undefined })
  })
  const isOver = outcome && (outcome.isDone || isEmpty(outcome.report))
  return (
    <Dialog
      isOpen
      className="wide-dialog"
      title={t('shops.merge.title', { name: shop.name })}
      isCloseButtonShown={false}
      canOutsideClickClose={false}
      canEscapeKeyClose={!merging.isRunning}
      onClose={onClose}
    >
      <form onSubmit={submit}>
        <DialogBody>
          <p className="muted account-text">{t('shops.merge.hint')}</p>
          {!outcome && shop.is_protected && (
            <div className="card-columns">
              <TextField control={form.control} name="user" label={t('shops.merge.user')} autoFocus />
              <SecretField control={form.control} name="password" label={t('shops.merge.password')} />
            </div>
          )}
          {outcome && <ReportView {...outcome} />}
          {merging.isRunning && <ProgressLine progress={merging.progress} onCancel={merging.cancel} />}
          <FormError message={form.formState.errors.root?.message} />
        </DialogBody>
        <DialogFooter
          actions={
            <>
              <Button text={t('common.close')} disabled={merging.isRunning} onClick={onClose} />
              {!isOver && (
                <Button
                  type="submit"
                  intent="primary"
                  text={t(outcome ? 'shops.merge.run' : 'shops.merge.preview')}
                  disabled={merging.isRunning}
                />
              )}
            </>
          }
        />
      </form>
    </Dialog>
  )
}
