/** Adds a person, in a department of their own if it is given limits, and returns how to call as them. */
export async function employ(shop, name, fields, limits = undefined) {
  const { id } = await shop.call('staff.save', { name, ...fields })
  const team =
    limits && (await shop.call('staff.saveTeam', { kind: 'department', name, user_ids: [id], limits }))
  return {
    id,
    department_id: team?.id,
    call: (entry, input = {}) => shop.call(entry, input, { user_id: id }),
    refused: (entry, input = {}) => shop.refused(entry, input, { user_id: id }),
  }
}
