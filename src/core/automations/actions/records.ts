export { sendMessage as assignRecord, sendMessage as setField } from './message'
