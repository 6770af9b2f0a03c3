import { Button, Form, Input, Modal, QRCode } from 'antd'
import { useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ApiBody, ApiResponse } from '@shared/api/api'
import { api } from '@renderer/api/api'
import { reloadSession } from '@renderer/api/start-session'
import { useUser } from '@renderer/session/session'
import { SecretDialog } from '@renderer/ui/dialogs/secret-dialog'
import { DialogForm } from '@renderer/ui/form/dialog-form'
import { SignInCodeField } from '@renderer/ui/form/sign-in-code-field'

type Proof = ApiBody<'POST me/two-step/end'>
type Step =
  | { name: 'status' | 'password' | 'renew' | 'end' }
  | ({ name: 'scan' } & ApiResponse<'POST me/two-step'>)
  | { name: 'codes'; recovery_codes: string[] }

function PasswordField(): ReactNode {
  const { t } = useTranslation('login')
  return (
    <Form.Item name="password" label={t('password')} rules={[{ required: true }]}>
      <Input.Password autoComplete="current-password" autoFocus />
    </Form.Item>
  )
}

/** Sets the signed-in user's two-step sign-in up, renews its recovery codes, or ends it. */
export default function TwoStepDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('login')
  const { has_two_step, recovery_codes_left = 0 } = useUser()
  const [step, setStep] = useState<Step>({ name: has_two_step ? 'status' : 'password' })
  const title = t('twoStep.title')

  // Only at the end: new rights may replace the screen, and this dialog with it.
  function finish(): void {
    onClose()
    void reloadSession()
  }

  // A form closes itself when it has succeeded, which here leads on to the step that its answer has named.
  const next = useRef<Step>(undefined)
  function goOn(): void {
    if (!next.current) return finish()
    setStep(next.current)
    next.current = undefined
  }
  const form = { title, width: 460, requiredMark: false, onClose: goOn }

  switch (step.name) {
    case 'password':
      return (
        <DialogForm
          key={step.name}
          {...form}
          submitLabel={t('twoStep.next')}
          onSubmit={async (body: Pick<Proof, 'password'>) => {
            next.current = { name: 'scan', ...(await api('POST me/two-step', { body })) }
          }}
        >
          <p>{t('twoStep.intro')}</p>
          <PasswordField />
        </DialogForm>
      )
    case 'scan':
      return (
        <DialogForm
          key={step.name}
          {...form}
          submitLabel={t('twoStep.switchOn')}
          onSubmit={async (body: Pick<Proof, 'code'>) => {
            next.current = { name: 'codes', ...(await api('PUT me/two-step', { body })) }
          }}
        >
          <p>{t('twoStep.scan')}</p>
          <div className="stack" style={{ alignItems: 'center', marginBottom: 16 }}>
            <QRCode
              type="svg"
              value={step.uri}
              size={220}
              color="#000"
              bgColor="#fff"
              aria-label={t('twoStep.picture')}
            />
            <code>{step.secret.replace(/.{4}(?!$)/g, '$& ')}</code>
          </div>
          <SignInCodeField isFirst />
        </DialogForm>
      )
    case 'codes':
      return (
        <SecretDialog
          title={t('twoStep.recoveryCodes')}
          text={t('twoStep.keepThem')}
          secret={step.recovery_codes.join('\n')}
          onClose={finish}
        />
      )
    case 'status':
      return (
        <Modal
          open
          title={title}
          onCancel={onClose}
          footer={
            <div className="row dialog-footer">
              <Button danger onClick={() => setStep({ name: 'end' })}>
                {t('twoStep.end')}
              </Button>
              <Button onClick={() => setStep({ name: 'renew' })}>{t('twoStep.renew')}</Button>
            </div>
          }
        >
          <p>{t('twoStep.isOn', { count: recovery_codes_left })}</p>
          <p className="muted">{t('twoStep.newPhone')}</p>
        </Modal>
      )
    default:
      return (
        <DialogForm
          key={step.name}
          {...form}
          danger={step.name === 'end'}
          submitLabel={t(`twoStep.${step.name}`)}
          onSubmit={async (body: Proof) => {
            if (step.name === 'end') await api('POST me/two-step/end', { body })
            else next.current = { name: 'codes', ...(await api('POST me/two-step/recovery-codes', { body })) }
          }}
        >
          <PasswordField />
          <SignInCodeField autoFocus={false} />
        </DialogForm>
      )
  }
}
