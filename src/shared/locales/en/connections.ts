export const connections = {
  publicAddress: 'Public address',
  publicAddressHint: {
    optional:
      'Only if your hub can be reached from the internet. Without it, Sampan asks the service regularly.',
    required: 'The address at which the internet reaches your hub. This service sends its news only there.',
  },
  actions: {
    test: 'Test the connection',
    webhook: 'Receive a webhook',
    unknown: 'Other work',
  },
  faults: {
    wrongKey: '{{name}} did not accept the keys{{detail}}. Check them in the connection’s settings.',
    throttled: '{{name}} asks us to slow down{{detail}}. Try again in a minute.',
    unreachable: '{{name}} could not be reached{{detail}}. Check the network.',
    unknown: '{{name}} gave no clear answer{{detail}}. Try again in a moment.',
    malformed: '{{name}} answered in a form that Sampan cannot read{{detail}}.',
    refused: '{{name}} refused{{detail}}.',
    secretLost: 'The keys of {{name}} were stored on another computer. Enter them again.',
    notRecorded: 'What {{name}} sent could not be recorded{{detail}}.',
    forged: 'A message in the name of {{name}} had a wrong signature, and was ignored.',
  },
  errors: {
    notFound: 'This connection no longer exists',
    noService: 'Sampan does not connect to this service',
    notHttps: 'Enter an address that starts with https://',
    paused: '{{name}} is paused. Resume it in the settings first.',
    tooMany: 'A shop can have {{limit}} connections at most',
    jobNotFound: 'This work no longer exists',
    jobNotStopped: 'This work is done or still under way',
  },
}
