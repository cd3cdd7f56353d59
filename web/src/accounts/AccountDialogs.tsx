// What needs the password again.
import { request } from '../api/http';
import { useText } from '../i18n/language';
import { navigate } from '../routing/navigation';
import { Dialog } from '../ui/Dialog';
import type { NewRecoveryCode } from '../wire';
import { Form, PasswordField } from './Form';
import { deleteAccount, keepCode } from './session';
import { accountWords, formWords } from './words';

interface Props {
  name: string;
  onClose: () => void;
}

export function ChangePassword({ name, onClose, onChanged }: Props & { onChanged: () => void }) {
  const text = useText(accountWords);
  const labels = useText(formWords);
  async function change(field: (name: string) => string) {
    const body = { password: field('current-password'), newPassword: field('new-password') };
    await request('POST', '/api/account/password', { body });
    onChanged();
  }
  return (
    <Dialog title={text.changePassword} onClose={onClose}>
      <Form verb={text.changePassword} owner={name} onSubmit={change}>
        <PasswordField name="current-password" label={labels.currentPassword} />
        <PasswordField name="new-password" label={labels.newPassword} />
        <p class="muted small">{text.changeHelp}</p>
      </Form>
    </Dialog>
  );
}

export function ReplaceRecoveryCode({ name, onClose }: Props) {
  const text = useText(accountWords);
  const labels = useText(formWords);
  async function replace(field: (name: string) => string) {
    const body = { password: field('current-password') };
    keepCode({
      name,
      ...(await request<NewRecoveryCode>('POST', '/api/account/recovery-code', { body })),
    });
    navigate('/recovery-code#/account');
  }
  return (
    <Dialog title={text.newCode} onClose={onClose}>
      <p>{text.newCodeHelp}</p>
      <Form verb={text.getCode} owner={name} onSubmit={replace}>
        <PasswordField name="current-password" label={labels.password} />
      </Form>
    </Dialog>
  );
}

export function DeleteAccount({ name, onClose }: Props) {
  const text = useText(accountWords);
  const labels = useText(formWords);
  return (
    <Dialog title={text.deleteQuestion(name)} onClose={onClose}>
      <p>{text.deleteHelp}</p>
      <Form
        verb={text.deleteForGood}
        danger
        owner={name}
        onSubmit={(field) => deleteAccount(field('current-password')).then(() => navigate('/', { replace: true }))}
      >
        <PasswordField name="current-password" label={labels.password} />
      </Form>
    </Dialog>
  );
}
