import { useLayoutEffect, type ReactNode } from 'react'
import { useLocation } from 'react-router-dom'
import { followAddress } from '@renderer/desk/use-desk'

/** Opens the desk for the address of a job, before its page has loaded, and closes it for any other. */
export default function DeskAddress(): ReactNode {
  const { key } = useLocation()
  useLayoutEffect(followAddress, [key])
  return null
}
