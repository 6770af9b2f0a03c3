import { PictureOutlined } from '@ant-design/icons'
import { useState, type ReactNode } from 'react'
import { apiUrl } from '@renderer/api/transport/send'

export function uploadUrl(name: string): string {
  return apiUrl(`uploads/${encodeURIComponent(name)}`)
}

interface PictureProps {
  /** An upload's name, such as an article's `icon`. */
  name: string | null | undefined
  size?: number
  /** Leave it out where the thing's name stands beside the picture. */
  alt?: string
}

export function Picture({ name, size = 40, alt = '' }: PictureProps): ReactNode {
  const [failedName, setFailedName] = useState<string>()
  return (
    <span className="picture" style={{ width: size, height: size, fontSize: size * 0.45 }}>
      {name && name !== failedName ? (
        <img src={uploadUrl(name)} alt={alt} loading="lazy" onError={() => setFailedName(name)} />
      ) : (
        <PictureOutlined aria-hidden />
      )}
    </span>
  )
}
