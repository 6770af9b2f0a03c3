import type { ReactNode } from 'react'
import type { User } from '@shared/api/auth'
import { uploadUrl } from './picture'

export function UserAvatar({ user }: { user: Pick<User, 'avatar' | 'firstname' | 'lastname'> }): ReactNode {
  const initials = [user.firstname, user.lastname].map(([first]) => first ?? '').join('')
  return (
    <span className="avatar" aria-hidden>
      {user.avatar ? <img src={uploadUrl(user.avatar)} alt="" /> : initials.toUpperCase()}
    </span>
  )
}
