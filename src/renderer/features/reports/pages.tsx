import type { PageRoute } from '../../app/page-route'

export const reportPages: PageRoute[] = []
