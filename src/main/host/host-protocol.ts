/** What the main process calls to make its host let go of the shop. It is in no registry, so no screen can. */
export const CLOSE_CALL = 'close'
