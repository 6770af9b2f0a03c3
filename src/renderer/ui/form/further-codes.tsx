import { CloseOutlined } from '@ant-design/icons'
import { Button, Form, Popconfirm } from 'antd'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiQuery } from '@shared/api/api'
import { useApiMutation, useApiQuery } from '@renderer/api/use-api'

/** The labels that were linked to something by scanning them, so that a wrong one can be freed again. */
export function FurtherCodes({ owner }: { owner: ApiQuery<'GET codes'> }): ReactNode {
  const { t } = useTranslation()
  const codes = useApiQuery('GET codes', { query: owner, quiet: true }).data?.data.filter(
    ({ is_primary }) => !is_primary,
  )
  const remove = useApiMutation('DELETE codes')
  if (!codes?.length) return null
  return (
    <Form.Item label={t('furtherCodes.label')}>
      <div className="row">
        {codes.map(({ code }) => (
          <Popconfirm
            key={code}
            title={t('furtherCodes.remove', { code })}
            description={t('furtherCodes.hint')}
            okText={t('remove')}
            onConfirm={() => remove.mutate({ query: { code } })}
          >
            <Button
              icon={<CloseOutlined aria-hidden />}
              iconPlacement="end"
              aria-label={t('furtherCodes.remove', { code })}
            >
              {code}
            </Button>
          </Popconfirm>
        ))}
      </div>
    </Form.Item>
  )
}
