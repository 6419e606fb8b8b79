import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { addImage } from '../catalog/images'
import { command, query } from '../engine/entries'
import { Id, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Post } from './tables'

export const PostId = text(250).min(1)

const get = query({
  name: 'posts.get',
  needs: 'staff',
  reads: ['posts'],
  input: z.strictObject({ id: PostId }),
  async run(db, { id }): Promise<Post> {
    const post = await db.selectFrom('posts').selectAll().where('id', '=', id).executeTakeFirst()
    return post ?? { id, title: '', image_id: null }
  },
})

const save = command({
  name: 'posts.save',
  kind: 'online',
  needs: Can.ManageAds,
  input: z.strictObject({ id: PostId, title: text(250).default(''), image_id: Id.nullable().default(null) }),
  async run(tx, post) {
    const { id, title, image_id } = post
    if (
      image_id &&
      !(await tx.selectFrom('images').select('id').where('id', '=', image_id).executeTakeFirst())
    )
      throw fieldRefusal('image_id', 'posts.pictureGone')
    if (title || image_id) await saveRows(tx, 'posts', [post])
    else await tx.deleteFrom('posts').where('id', '=', id).execute()
    return { id }
  },
})

/** Stores a picture for those who run ads but may not edit products. */
const addPicture = command({ ...addImage, name: 'posts.addPicture', needs: Can.ManageAds })

export const postEntries = [get, save, addPicture]
