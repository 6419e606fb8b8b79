// What the main process calls in its host. They are in no registry, so no screen can.

/** Makes the host let go of the shop. */
export const CLOSE_CALL = 'close'
/** Answers, once the shop is open, with the names of the queries in the `scans` lane. */
export const SCAN_CALLS_CALL = 'scanCalls'
