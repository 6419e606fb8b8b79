/** One of the shop's audiences, kept in step with a tag at a newsletter service. The id is made from the two. */
export interface AudienceLink {
  id: string
  connection_id: string
  audience_id: string
  /** The audience's name when it was linked, so that renaming it makes no second tag. */
  tag: string
  /** When its members were last compared with what the service has. */
  compared_at: number | null
}

export interface AudienceLinkTables {
  audience_links: AudienceLink
  /** The addresses that the service has been given. One that it refused is not offered again. */
  audience_members: { id: string; link_id: string; email: string; is_refused: number }
}

export const AUDIENCE_LINK_TABLE_CLASSES = {
  audience_links: 'confidential',
  audience_members: 'confidential',
} as const
