/** What an order's last label said. `id` is the order's. */
export interface OrderLabel {
  id: string
  /** Empty once the label has been destroyed and none has taken its place. */
  fingerprint: string
  edition: number
  tracking: string | null
  /** The tracking code on the last edition that became void. */
  void_tracking: string | null
  /** It was the carrier's waybill, not a label of ours. */
  is_waybill: number
}

export interface LabelTables {
  order_labels: OrderLabel
}
