import { details, setBill } from './bill'
import { receive } from './receive'
import { reorder, suggestions } from './reorder'
import { sendBack } from './send-back'

export const purchasingEntries = [receive, setBill, details, sendBack, suggestions, reorder]
