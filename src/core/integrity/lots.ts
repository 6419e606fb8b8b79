import { sql } from 'kysely'

/** Each rule selects a `subject` for every record that breaks it. */
export const LOT_RULES = {
  level: sql`
    select lots.code as subject
    from (
      select lot_id, warehouse_id, on_hand_milli from lot_movements
      union all
      select lot_id, warehouse_id, -on_hand_milli from lot_levels
    ) as sides
    join lots on lots.id = sides.lot_id
    group by lots.id, lots.code, warehouse_id
    having sum(on_hand_milli) <> 0`,
  withinStock: sql`
    select coalesce(variations.custom_id, variations.id) as subject
    from lot_levels as lot
    join variations on variations.id = lot.variation_id
    left join stock_levels as stock on stock.id = lot.variation_id || ':' || lot.warehouse_id
    where lot.on_hand_milli <> 0
    group by variations.id, variations.custom_id, lot.warehouse_id
    having min(lot.on_hand_milli) < 0 or sum(lot.on_hand_milli) > coalesce(max(stock.on_hand_milli), 0)`,
  withinMovement: sql`
    select coalesce(movement.document_number, movement.business_date) as subject
    from lot_movements as part
    join stock_movements as movement on movement.id = part.movement_id
    group by movement.id, movement.document_number, movement.business_date, movement.on_hand_milli
    having abs(sum(part.on_hand_milli)) > abs(movement.on_hand_milli)
      or sign(sum(part.on_hand_milli)) = -sign(movement.on_hand_milli)`,
}
