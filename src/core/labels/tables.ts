export interface LabelTables {
  /** What an order's last label said, by the order's id. */
  order_labels: { id: string; fingerprint: string }
}
