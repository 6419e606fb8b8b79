import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { useRead } from '../../app/api'

export interface TillOptions {
  warehouse_id?: string
  print_receipt: boolean
}

/** This computer's own choices, which outlive a sale. */
const useChosen = create<TillOptions>()(
  persist((): TillOptions => ({ print_receipt: true }), { name: 'till' }),
)

export function chooseTillOptions(options: Partial<TillOptions>): void {
  useChosen.setState(options)
}

export function useTillOptions(): TillOptions {
  const { warehouse_id, print_receipt } = useChosen()
  const warehouses = useRead('stock.listWarehouses', {}).data
  const warehouse =
    warehouses?.find(({ id }) => id === warehouse_id) ?? warehouses?.find((one) => one.is_default)
  return { warehouse_id: warehouse?.id, print_receipt }
}

export function useHasReceiptPrinter(): boolean {
  return (
    useRead('printing.printers', {}).data?.some((printer) => printer.templates.includes('receipt')) ?? false
  )
}
