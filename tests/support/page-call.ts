/** Calls the app from inside its page, as a screen does. A refusal is thrown as its JSON. */
export function callFromPage(page, name, input, more = {}) {
  return page.evaluate(
    (call) =>
      new Promise((resolve, reject) => {
        const ticket = Math.random()
        window.sampan.onMessage((message) => {
          if (message.ticket !== ticket) return
          if (message.type === 'result') resolve(message.result)
          if (message.type === 'failure') reject(new Error(JSON.stringify(message.failure)))
        })
        window.sampan.send({ type: 'call', ticket, ...call })
      }),
    { name, input, ...more },
  )
}
