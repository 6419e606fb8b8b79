import { strict as assert } from 'node:assert'
import { standIn } from '../stand-in'

const BASE = '/MainService.svc/json'

export async function esmsStandIn() {
  const fields = {
    api_key: 'ESMS-API-0001',
    secret_key: 'ESMS-SECRET-0001',
    brandname: 'TIEMMAY',
    without_accents: '',
  }
  const sent = []
  const isKnown = ({ ApiKey, SecretKey }) => ApiKey === fields.api_key && SecretKey === fields.secret_key

  function send(json) {
    if (!isKnown(json)) return { CodeResult: '101', CountRegenerate: 0, ErrorMessage: 'Authorize Failed' }
    assert.equal(json.SmsType, '2')
    assert.equal(json.IsUnicode, /[^\n -~]/.test(json.Content) ? '1' : '0')
    assert.match(json.Sandbox, /^[01]$/)
    assert.match(json.Phone, /^0\d{9}$/)
    assert.ok(json.RequestId.length <= 50)
    if (json.Brandname !== fields.brandname) return { CodeResult: '104' }
    if (json.Phone.endsWith('000')) return { CodeResult: '99' }
    if (sent.some(({ key }) => key === json.RequestId)) return { CodeResult: '124' }
    const id = `d533459e${sent.length}`
    sent.push({
      id,
      key: json.RequestId,
      to: `+84${json.Phone.slice(1)}`,
      body: json.Content,
      isTest: json.Sandbox === '1',
    })
    return { CodeResult: '100', CountRegenerate: 0, SMSID: id }
  }

  function status(query) {
    if (!isKnown(query)) return { CodeResponse: '101' }
    const message = sent.find(({ id }) => id === query.RefId)
    if (!message) return { CodeResponse: '105' }
    const [SendSuccess, SendFailed] = ['delivered', 'undelivered'].map((fate) =>
      Number(message.fate === fate),
    )
    return {
      CodeResponse: '100',
      SMSID: message.id,
      SendStatus: message.fate ? 5 : 2,
      SendSuccess,
      SendFailed,
    }
  }

  const server = await standIn('esms', ({ method, host, path, query, json }) => {
    assert.equal(host, 'rest.esms.vn')
    const route = `${method} ${path.replace(BASE, '')}`
    if (route === 'POST /GetBalance_json')
      return isKnown(json) ? { CodeResponse: '100', Balance: 75_000 } : { CodeResponse: '101' }
    if (route === 'POST /SendMultipleMessage_V4_post_json/') return send(json)
    return route === 'GET /GetSendStatus' ? status(query) : undefined
  })
  return Object.assign(server, { fields, sent, secret: 'secret_key', sendPath: 'SendMultiple' })
}
