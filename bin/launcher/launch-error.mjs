/** A problem with the computer that its user can put right; shown without a stack trace. */
export class LaunchError extends Error {}

/**
 * @param {() => number | Promise<number>} main returns the exit code
 * @returns {Promise<void>}
 */
export async function launch(main) {
  try {
    process.exitCode = await main()
  } catch (error) {
    if (!(error instanceof LaunchError)) throw error
    console.error(error.message)
    process.exitCode = 1
  }
}
