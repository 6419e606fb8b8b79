export const sync = {
  errors: {
    needsConnection:
      'This needs a connection to the main computer or the hub. Nothing was changed. Try again once the connection is back.',
    noAnswer:
      'The connection dropped before the answer came. Once it is back, check whether the change was saved.',
    offline:
      'The main computer or the hub cannot be reached. Work done here is kept, and is sent when it is back.',
    failed: 'Changes could not be exchanged. Work done here is kept, and Sampan keeps trying.',
    revoked:
      'This station is no longer let into the shop. Its unsent work is kept here. Ask the owner to let it in again.',
    stationOutdated:
      'This station runs an older Sampan than the shop. Its work is still sent; update it to receive changes.',
    authorityOutdated:
      'This station runs a newer Sampan than the main computer or the hub. Its work waits here until that is updated.',
    notEnrolled: 'This employee is not among those allowed to work at this station.',
    unknownVersion: 'This was done in a version of Sampan that this one cannot read.',
    taken: 'Another station has meanwhile used the same code, name or number.',
    prefixesUsedUp: 'All station numbers have been used.',
    itemNotFound: 'This item is no longer on the list.',
    alreadyBooked: 'This has already been recorded.',
  },
  flags: {
    builtOn: 'This would have been refused, but goods or money have since moved on it, so it is recorded.',
    restoredAuthority:
      'The shop was put back to an earlier state. This station has sent its own work since then again. What was done meanwhile on the main computer, and in settings, must be done again.',
    clockAhead:
      "This station's clock is ahead, so its documents carry the wrong time. Set its date and time.",
    oversold:
      'Order {{order}} took more than was in stock. It is recorded: count the shelf, or tell the buyer whose order can no longer be filled.',
    refundedTwice:
      '{{amount, money}} of this had already been paid back at another station. It is recorded as money taken out: ask the buyer to return it.',
    packedButCancelled:
      'The order was cancelled while it was being packed. Keep the parcel back and unpack it.',
    packedButChanged:
      'The order was changed or packed elsewhere meanwhile, so this parcel does not count. Keep it back and scan the order again.',
    notListed:
      'Parcel {{code}} could not go on the handover, because its order had changed meanwhile. If the driver took it, call it back or mark the order as shipped.',
    renumbered: 'Another computer had used the number {{from}}, so this document is now {{to}}.',
    copiedStation:
      'This station was copied or restored from a backup, and now numbers its documents under {{prefix}}. After a restore nothing more is needed. A second computer should join as a station of its own; if you know of none, revoke the station.',
  },
}
