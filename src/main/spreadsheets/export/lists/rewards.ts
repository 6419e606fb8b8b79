import { pointReason } from '@shared/points'
import { everyRow } from '../summed-sheet'
import { listExport } from './list-export'

const pointLedger = listExport({
  query: 'points.ledger',
  kind: 'points',
  title: 'rewards.points.title',
  columns: ({ translator: { t } }) => [
    { title: t('systemLog.when'), type: 'dateTime', of: (row) => row.at },
    { title: t('logFields.reason'), type: 'text', of: (row) => t(pointReason(row)) },
    { title: t('logFields.order_id'), type: 'code', of: (row) => row.display_id },
    { title: t('common.note'), type: 'text', width: 40, of: (row) => row.note },
    { title: t('logFields.points'), type: 'number', counts: everyRow, of: (row) => row.points },
  ],
})

const commissionTotals = listExport({
  query: 'commission.totals',
  kind: 'commission',
  title: 'rewards.commission.byEmployee',
  isWhole: true,
  columns: ({ translator: { t } }) => [
    { title: t('logFields.user_id'), type: 'text', of: (row) => row.name },
    { title: t('rewards.commission.orders'), type: 'number', of: (row) => row.order_count },
    { title: t('rewards.commission.earned'), type: 'money', counts: everyRow, of: (row) => row.earned },
    {
      title: t('rewards.commission.takenBack'),
      type: 'money',
      counts: everyRow,
      of: (row) => row.taken_back,
    },
    { title: t('rewards.commission.net'), type: 'money', counts: everyRow, of: (row) => row.net },
  ],
})

const commissionStatement = listExport({
  query: 'commission.statement',
  kind: 'commission-statement',
  title: 'rewards.commission.statement',
  columns: ({ translator: { t, dayRange } }) => [
    { title: t('logFields.day'), type: 'day', of: (row) => row.day },
    { title: t('logFields.user_id'), type: 'text', of: (row) => row.user_name },
    { title: t('logFields.order_id'), type: 'code', of: (row) => row.display_id },
    { title: t('rewards.commission.formula'), type: 'text', width: 30, of: (row) => row.formula },
    { title: t('rewards.commission.period'), type: 'text', of: (row) => row.period && dayRange(row.period) },
    { title: t('rewards.commission.title'), type: 'money', counts: everyRow, of: (row) => row.amount },
  ],
})

const commissionPeriods = listExport({
  query: 'commission.periods',
  kind: 'commission-periods',
  title: 'rewards.commission.byPeriod',
  isWhole: true,
  columns: ({ translator: { t, dayRange } }) => [
    { title: t('rewards.commission.period'), type: 'text', width: 26, of: (row) => dayRange(row) },
    { title: t('logFields.user_id'), type: 'text', of: (row) => row.user_name },
    { title: t('rewards.commission.formula'), type: 'text', width: 30, of: (row) => row.formula },
    { title: t('rewards.commission.byRevenue'), type: 'money', of: (row) => row.revenue },
    { title: t('rewards.commission.byPieces'), type: 'number', of: (row) => row.quantity },
    { title: t('rewards.commission.title'), type: 'money', counts: everyRow, of: (row) => row.amount },
  ],
})

export const REWARD_LISTS = [pointLedger, commissionTotals, commissionStatement, commissionPeriods]
